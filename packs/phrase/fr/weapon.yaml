smallsword:
  name: Épée de cour
  description: Une légère épée d’estoc. Courte, elle souffre moins qu’une rapière au corps à corps.
rapier:
  name: Rapière
  description: Une longue épée d’estoc qui porte à deux pas, et qui encombre au corps à corps.
sabre:
  name: Sabre
  description: La seule arme d’escrime qui ait un tranchant en plus de sa pointe.
dagger:
  name: Dague
  description: Elle ne frappe qu’au corps à corps, et pare à -1. Toute épée peut la briser.
main-gauche:
  name: Main-gauche
  description: Une dague de parade. Elle donne une parade de plus par seconde, sans malus de seconde main, mais ses attaques subissent le -4.
broadsword:
  name: Épée large
  description: Une épée de soldat, qui pare une fois par seconde à la moitié de la compétence, assez lourde pour briser une épée de cour. Ses chiffres sont les nôtres.
flail:
  name: Fléau
  description: Aucune arme d’escrime ni main-gauche ne peut le parer. Ses chiffres sont les nôtres.
