padded:
  name: Veste matelassée
  description: De l’étoffe piquée, comme on en porte en salle d’armes.
light-leather:
  name: Cuir léger
  description: Un pourpoint souple, qui passe pour un habit de ville.
heavy-leather:
  name: Cuir épais
  description: Un gros manteau de peau, qui émousse un estoc léger.
mail:
  name: Cotte de mailles
  description: Bonne contre le tranchant, mais la pointe se glisse entre les anneaux.
scale:
  name: Armure d’écailles
  description: Des plaques imbriquées, qui arrêtent la pointe comme le tranchant.
half-plate:
  name: Demi-armure
  description: Une cuirasse, avec des plates sur les membres. Un escrimeur fera mieux de viser la tête.
plate:
  name: Armure de plates
  description: Un harnois complet, que peu d’estocs peuvent percer.
heavy-plate:
  name: Plates lourdes
  description: À l’épreuve de tout simple estoc de rapière.
buckler:
  name: Bocle
  description: Un bouclier de poing, assez petit pour une parade d’escrime.
small-shield:
  name: Petit bouclier
  description: Le plus grand bouclier qui permette une parade d’escrime.
medium-shield:
  name: Bouclier moyen
  description: Derrière lui, une arme d’escrime pare comme toute autre épée.
large-shield:
  name: Grand bouclier
  description: La meilleure protection de toutes, et pas de parade d’escrime.
