padded:
  name: Armure matelassée
  description: Un pourpoint piqué. Il ajoute 1 à la classe d’armure et contre les égratignures, et permet un bonus de Dextérité jusqu’à 8.
leather:
  name: Armure de cuir
  description: Un buffle ou un justaucorps durci. Il ajoute 2 à la classe d’armure et contre les égratignures, et permet un bonus de Dextérité jusqu’à 6.
studded-leather:
  name: Cuir clouté
  description: Du cuir garni de rivets serrés. Il ajoute 3 à la classe d’armure et contre les égratignures, et permet un bonus de Dextérité jusqu’à 5.
hide:
  name: Armure de peau
  description: D’épaisses couches de peau raide. Elle ajoute 3 à la classe d’armure et contre les égratignures, et permet un bonus de Dextérité jusqu’à 4.
chain-shirt:
  name: Chemise de mailles
  description: Des mailles pour le seul buste, qu’un pourpoint peut cacher. Elle ajoute 4 à la classe d’armure et contre les égratignures, et permet un bonus de Dextérité jusqu’à 4.
scale-mail:
  name: Armure d’écailles
  description: De petites plaques imbriquées sur une cotte. Elle ajoute 4 à la classe d’armure et contre les égratignures, et permet un bonus de Dextérité jusqu’à 3.
chainmail:
  name: Cotte de mailles
  description: Des mailles de la tête aux genoux. Elle ajoute 5 à la classe d’armure et contre les égratignures, et permet un bonus de Dextérité jusqu’à 2.
breastplate:
  name: Cuirasse
  description: Une cuirasse de soldat, qui laisse les membres libres. Elle ajoute 5 à la classe d’armure et contre les égratignures, et permet un bonus de Dextérité jusqu’à 3.
splint-mail:
  name: Clibanion
  description: Des lames d’acier verticales, lourdes et raides. Il ajoute 6 à la classe d’armure et contre les égratignures, et ne permet aucun bonus de Dextérité.
banded-mail:
  name: Crevice
  description: Des cerceaux d’acier sur des mailles. Elle ajoute 6 à la classe d’armure et contre les égratignures, et permet un bonus de Dextérité jusqu’à 1.
half-plate:
  name: Demi-armure
  description: Des plates sanglées sur des mailles. Elle ajoute 7 à la classe d’armure et contre les égratignures, et ne permet aucun bonus de Dextérité.
full-plate:
  name: Harnois
  description: Une armure ajustée, où peu de pointes trouvent un passage. Il ajoute 8 à la classe d’armure et contre les égratignures, et permet un bonus de Dextérité jusqu’à 1.
buckler:
  name: Bocle
  description: Elle ajoute 1 à la classe d’armure tant que la seconde main est libre pour elle. Elle n’aide pas contre les égratignures.
heavy-shield:
  name: Écu
  description: Il ajoute 2 à la classe d’armure tant que la seconde main est libre pour lui. Il n’aide pas contre les égratignures.
