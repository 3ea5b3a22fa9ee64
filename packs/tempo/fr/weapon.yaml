rapier:
  name: Rapière
  description: Une fine épée de cour qui vit de sa pointe. Elle frappe d’estoc à +1, mais ne lance qu’un seul dé de taille.
broadsword:
  name: Épée large
  description: Une lame droite à une main, sans vice ni malice, aussi bonne de taille que d’estoc.
sabre:
  name: Sabre
  description: Sa courbure ajoute 2 à la taille, et ôte 1 à l’estoc comme à la parade.
long-sword:
  name: Épée longue
  description: "Deux mains la rendent vive et lourde : +1 à la taille, à l’estoc et à la parade. Elles vous privent aussi de seconde main."
katana:
  name: Katana
  description: "Un sabre courbe à deux mains, qui frappe de taille à +2. **Notre règle maison :** si la seconde main tient quelque chose, il se manie comme un sabre et lance 4d6."
short-sword:
  name: Épée courte
  description: Assez légère pour parer à +1, et assez courte pour servir au corps à corps.
main-gauche:
  name: Main-gauche
  description: La longue dague qui accompagne la rapière. Elle compte comme une épée courte, et convient au style épée et dague.
wakizashi:
  name: Wakizashi
  description: Le court compagnon du katana. Il compte comme une épée courte, et convient au style épée et dague.
dagger:
  name: Dague
  description: Un couteau de ceinture. Trop court pour le style épée et dague, il est toujours à portée de main dans une empoignade.
wooden-baton:
  name: Bâton de bois
  description: Un solide gourdin, contondant. L’option des bâtons plus légers lui ôte un dé.
metal-baton:
  name: Bâton de métal
  description: Une barre de fer qui frappe aussi fort qu’une épée. L’option des bâtons plus légers lui ôte un dé.
buckler:
  name: Bocle
  description: "Un petit bouclier de poing, pour le style épée et bocle. Son coup à 2d6 est **notre règle maison**."
piked-buckler:
  name: Bocle à pointe
  description: "Une bocle dont l’ombon porte une pointe, ce qui permet le double estoc. Ses 2d6 sont **notre règle maison**."
cloak:
  name: Cape
  description: Une lourde étoffe, enroulée une fois autour du bras. Elle ne blesse personne, mais peut détourner une lame, l’emprisonner ou aveugler qui la tient.
pistol:
  name: Pistolet
  description: "Un coup, puis huit actions pour recharger : portez-en une paire. Seuls l’esquive ou un bouclier peuvent y répondre. Ses chiffres sont **notre règle maison**."
crossbow:
  name: Arbalète
  description: "Elle occupe les deux mains, et il faut deux actions pour la bander. Seuls l’esquive ou un bouclier peuvent y répondre. Ses chiffres sont **notre règle maison**."
musket:
  name: Mousquet
  description: "Il occupe les deux mains, et il faut dix actions pour le recharger. Seuls l’esquive ou un bouclier peuvent y répondre. Ses chiffres sont **notre règle maison**."
bow:
  name: Arc
  description: "Il occupe les deux mains, et tire à chaque round. Seuls l’esquive ou un bouclier peuvent y répondre. Ses chiffres sont **notre règle maison**."
