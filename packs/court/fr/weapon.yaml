foil:
  name: Fleuret
  description: "La lame d’étude : longue comme une épée longue, pour moitié moins de poids et de prix. Il donne +2 à l’initiative et à la parade et +1 pour toucher, mais n’inflige que 2d4."
rapier:
  name: Rapière
  description: Le choix habituel, sans modificateur, avec 2d6 de dégâts. Elle coûte autant qu’une épée longue et pèse un tiers de moins.
long-sword:
  name: Épée longue
  description: Une lame d’officier. Elle inflige 2d6+2, et son poids ôte 2 à l’initiative et à l’attaque, et 1 à la parade.
bodkin:
  name: Poinçon
  description: La dague de tous les jours pour la seconde main, sans modificateur, avec 1d6 de dégâts.
poignard:
  name: Poignard
  description: Une pointe à trois arêtes qui inflige 1d6+1, à +1 en initiative et en attaque, et -1 en parade.
main-gauche:
  name: Main-gauche
  description: "Une dague faite pour la défense : +1 en parade, -1 en initiative et en attaque, et 1d4+1 de dégâts. **Notre règle maison :** elle peut désarmer."
triple-dagger:
  name: Dague trident
  description: "Deux branches jaillissent le long de la lame, pour +2 en parade et 1d4 de dégâts. Certains la disent déloyale. **Notre lecture :** elle désarme et emprisonne, et sur un 20 naturel, l’un ou l’autre brise une lame d’escrime."
cloak:
  name: Cape
  description: "Elle aveugle et emprisonne, mais ne peut pas blesser, à -2 en initiative et en attaque. **Notre lecture :** elle pare à +0."
lantern:
  name: Lanterne
  description: Encombrante, à -2 en initiative, en attaque et en parade. Elle inflige 1d3 ou aveugle, et dans le noir elle aveugle pendant 1d4 rounds.
battle-axe:
  name: Hache d’armes
  description: "Nul ne fait d’escrime avec elle, ni contre elle. Ses 3d6 de dégâts sont **notre règle maison**."
cudgel:
  name: Gourdin
  description: "Une arme de détrousseur, qui fait de tout combat une mêlée. Son 1d8 de dégâts est **notre règle maison**."
