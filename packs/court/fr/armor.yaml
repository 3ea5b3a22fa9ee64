padded:
  name: Armure matelassée
  description: De l’étoffe piquée. Elle reçoit toute attaque de 8 ou moins, jusqu’à épuisement de ses 15 points.
soft-leather:
  name: Cuir souple
  description: Un pourpoint souple. Il reçoit toute attaque de 10 ou moins, jusqu’à épuisement de ses 20 points.
hard-leather:
  name: Cuir bouilli
  description: Du cuir durci, comme on en porte avec le masque en compétition. Il reçoit toute attaque de 11 ou moins, jusqu’à épuisement de ses 30 points.
studded-leather:
  name: Cuir clouté
  description: Du cuir garni de fer. Il reçoit toute attaque de 13 ou moins, jusqu’à épuisement de ses 38 points.
chain-mail:
  name: Cotte de mailles
  description: Une chemise d’anneaux. Elle reçoit toute attaque de 14 ou moins, jusqu’à épuisement de ses 44 points.
scale-mail:
  name: Armure d’écailles
  description: Des plaques imbriquées sur un support. Elle reçoit toute attaque de 15 ou moins, jusqu’à épuisement de ses 75 points.
plate:
  name: Armure de plates
  description: Un harnois complet, qu’un duelliste ôte s’il en a le temps. Il reçoit toute attaque de 17 ou moins, jusqu’à épuisement de ses 160 points.
