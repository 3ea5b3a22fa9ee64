dagger:
  name: Dague
  description: Trop courte pour tirer seule, à -2, mais compagne habituelle de la rapière.
short-sword:
  name: Épée courte
  description: Une légère épée d’estoc, juste assez longue pour tirer sans malus.
rapier:
  name: Rapière
  description: "L’arme du duelliste. Elle menace d’un critique à partir de 18, et permet l’[Attaque en finesse](item:weapon-finesse)."
scimitar:
  name: Cimeterre
  description: Une lame courbe de taille, qui menace d’un critique à partir de 18.
sabre:
  name: Sabre
  description: "La lame de taille du cavalier. Selon notre lecture, il a les chiffres d’un [cimeterre](item:scimitar)."
longsword:
  name: Épée longue
  description: Dans une main forte, elle tire aussi bien qu’une rapière, et mord plus profond une fois l’adversaire fatigué.
greatsword:
  name: Espadon
  description: Son allonge donne une attaque gratuite à l’ouverture du combat, puis son poids coûte 3 à chaque jet d’escrime. Pour un monde plus sévère, marquez-le comme impropre à l’escrime.
unarmed-strike:
  name: Coup à mains nues
  description: Quiconque a les mains vides se bat avec ces chiffres, à -4 et avec des pertes d’Énergie doublées. Ne donnez cet objet que pour les changer, comme pour un boxeur.
maul:
  name: Maillet
  description: "Nul ne fait d’escrime avec lui ni contre lui : le combat est une mêlée d20 ordinaire. Les chiffres sont les nôtres."
bite:
  name: Morsure
  description: "On ne fait pas d’escrime contre les crocs d’une bête : le combat est une mêlée d20 ordinaire."
