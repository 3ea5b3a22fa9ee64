rapier:
  name: Maniement de la rapière
  description: Vous pouvez parer à la rapière, et en frapper d’estoc à +1.
broadsword:
  name: Maniement de l’épée large
  description: Vous pouvez parer à l’épée large.
sabre:
  name: Maniement du sabre
  description: Vous pouvez parer au sabre, et en frapper de taille à +2.
long-sword:
  name: Maniement de l’épée longue
  description: Vous pouvez parer à l’épée longue, et vous en servir à +1 en tout.
katana:
  name: Maniement du katana
  description: Vous pouvez parer au katana, et en frapper de taille à +2.
short-sword:
  name: Maniement de l’épée courte
  description: Vous pouvez parer à +1 avec une épée courte, une main-gauche ou un wakizashi dans votre main d’arme.
dagger:
  name: Maniement de la dague
  description: "Vous pouvez parer à la dague. Ce maniement est **notre règle maison**."
baton:
  name: Maniement du bâton
  description: "Vous pouvez parer avec un bâton dans votre main d’arme. Ce maniement est **notre règle maison**."
sword-and-buckler:
  name: Épée et bocle
  description: "La plus sûre défense des quatre styles : une parade à +2 tout en attaquant, ou à +4 si vous ne faites rien d’autre. Une bocle à pointe y ajoute le double estoc."
sword-and-dagger:
  name: Épée et dague
  description: Avec une épée courte, une main-gauche ou un wakizashi dans la seconde main, parez à +1 tout en attaquant. Ou engagez les deux lames, pour +3 en défense ou +2 en attaque.
sword-and-baton:
  name: Épée et bâton
  description: Tous les coups du style épée et dague, avec un bâton dans la seconde main.
sword-and-cloak:
  name: Épée et cape
  description: Détournez une lame de votre cape, risquez -3 pour l’emprisonner, ou approchez-vous et jetez l’étoffe sur la tête de l’adversaire.
