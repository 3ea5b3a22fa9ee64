parry-riposte:
  name: Parade-riposte
  description: Dépensez votre action pour une garde. Si elle réussit, même contre un coup manqué, ripostez aussitôt à -2.
strike-parry:
  name: Coup de temps
  description: Dépensez votre action pour une garde. Si elle réussit au-dessus du jet d’attaque, ce même jet est votre attaque en retour.
stopping-blow:
  name: Coup d’arrêt
  description: Ne lancez pas de défense. Vous prenez les devants et frappez à votre plein score, et les deux coups portent ensemble.
multi-parry:
  name: Parades multiples
  description: Votre parade garde son score contre toutes les attaques du round, et non la première seulement.
multi-riposte:
  name: Ripostes multiples
  description: Vous pouvez employer les ripostes que vous connaissez contre toutes les attaques du round, et non une seule.
tough:
  name: Robuste
  description: "Six points de vie de plus, chaque fois que vous la prenez. Le chiffre est **notre règle maison**."
unarmed-weapon-block:
  name: Blocage à main nue
  description: "La main d’arme vide, vous pouvez parer les armes à -1. Le chiffre est **notre règle maison**."
bind:
  name: Liement
  description: "**Notre règle maison :** une défense à -2. Réussissez au-dessus du jet d’attaque, et la prochaine attaque de l’adversaire est à -3."
blade-grab:
  name: Saisie de lame
  description: "**Notre règle maison :** une défense à -4. Réussissez au-dessus du jet d’attaque, et vous tenez l’arme prisonnière."
blade-break:
  name: Bris de lame
  description: "**Notre règle maison :** une défense à -5. Réussissez au-dessus du jet d’attaque, et l’arme est brisée jusqu’à ce qu’on la répare."
defensive-grapple:
  name: Empoignade défensive
  description: "**Notre règle maison :** une défense à -3. Réussissez au-dessus du jet d’attaque, et vous voilà au corps à corps avec un adversaire qui ne peut plus esquiver tant que l’un de vous n’a pas rompu."
