buff-coat:
  name: Buffle
  description: "Un épais justaucorps de cuir huilé, qui absorbe 2 de tout coup. Le chiffre est **notre règle maison**."
mail:
  name: Cotte de mailles
  description: "Les anneaux détournent mieux le tranchant que la pointe. Elle absorbe 5 d’un coup de taille et 3 de tout autre, selon **notre règle maison**."
breastplate:
  name: Cuirasse
  description: "L’acier du soldat, qui absorbe 6 de tout coup. Le chiffre est **notre règle maison**."
