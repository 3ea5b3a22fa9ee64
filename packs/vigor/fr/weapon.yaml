dagger:
  name: Dague
  description: Une arme légère. Dans la seconde main, à côté d’une arme de choc ou équilibrée, elle ajoute 1 à l’attaque et à la perforation.
knuckles:
  name: Poing de fer
  description: "Une arme légère, qui fait compter le poing comme armé : il peut donc parer une lame."
cudgel:
  name: Gourdin
  description: Un bâton court, et une arme légère. Il lance le plus bas de 2d6.
mace:
  name: Masse
  description: Une arme de choc à une main. Elle lance 1d6 et traverse les mailles.
hammer:
  name: Marteau
  description: Une arme de choc, munie d’un bec contre les armures. Il lance 1d6, à une main comme à deux.
axe:
  name: Hache
  description: Une arme de choc, qui laisse une main libre pour un bouclier. Elle lance 1d6.
sword:
  name: Épée
  description: Une arme équilibrée. Elle lance 1d6, ou le plus haut de 2d6 quand la seconde main est libre de s’y joindre.
spear:
  name: Lance
  description: Une arme équilibrée, à l’aise derrière un bouclier pour 1d6, ou à deux mains pour le plus haut de 2d6.
greatsword:
  name: Espadon
  description: Une arme d’allonge. Il occupe les deux mains et lance le plus haut de 2d6.
poleaxe:
  name: Hache d’hast
  description: Une arme d’allonge, faite pour ouvrir les armures. Elle occupe les deux mains et lance le plus haut de 2d6.
glaive:
  name: Vouge
  description: Une longue lame sur une hampe plus longue encore. Comme toute arme d’allonge, il ne laisse pas de main pour un bouclier.
throwing-knives:
  name: Couteaux de lancer
  description: "Ils relèvent de la compétence de lancer. **Notre lecture :** ils infligent le plus bas de 2d6."
darts:
  name: Dards
  description: "Des dards lestés, qui relèvent de la compétence de lancer. **Notre lecture :** ils infligent le plus bas de 2d6."
sling:
  name: Fronde
  description: "Elle relève de la compétence de lancer. **Notre lecture :** une pierre inflige le plus bas de 2d6."
bow:
  name: Arc
  description: "Il demande la compétence d’archerie, et les deux mains. **Notre lecture :** une flèche inflige 1d6."
crossbow:
  name: Arbalète
  description: "Elle demande la compétence de tir, et les deux mains. **Notre lecture :** un carreau inflige le plus haut de 2d6, et recharger prend un round."
handgun:
  name: Bâton à feu
  description: "Une arme à feu primitive, pour la compétence de tir. **Notre lecture :** une balle inflige le plus haut de 2d6, et recharger prend trois rounds."
