two-weapon-fencing:
  name: Escrime à deux armes
  description: "Tirez avec votre malus de deux armes, et vous pouvez écarter votre dé pour un nouveau, au bonus de la seconde main. Demande le [Combat à deux armes](item:two-weapon-fighting)."
extra-energy:
  name: Énergie supplémentaire
  description: Un point d’Énergie de plus chaque fois qu’on prend ce don.
swashbuckling:
  name: Panache
  description: Vous ne trébuchez jamais en rompant, et la moindre table ou le moindre lustre vous tire d’un recoin. Demande une attaque de base de +3.
improved-swashbuckling:
  name: Science du panache
  description: "Votre unique jet compte pleinement contre chaque adversaire, vous pouvez tous les faire reculer, et ils ne peuvent pas partager leurs dépenses. Demande le [Panache](item:swashbuckling), 13 en Dextérité et une attaque de base de +5."
two-weapon-fighting:
  name: Combat à deux armes
  description: Deux armes coûtent 4 à chaque main, ou 2 si la seconde est légère. Demande 15 en Dextérité.
weapon-finesse:
  name: Attaque en finesse
  description: Employez la Dextérité au lieu de la Force pour toucher et pour tirer avec une arme légère ou une rapière. Demande une attaque de base de +1.
