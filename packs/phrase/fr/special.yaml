circle-parry:
  name: Parade circulaire
  description: Une manœuvre moyenne, d’Escrime à Escrime+4. Le cercle ajoute 2 à la parade, et laisse vos attaques à -6 jusqu’à la remise en ligne.
beat:
  name: Battement
  description: Une manœuvre difficile, d’Escrime-4 à Escrime. Elle écarte le fer, et abaisse la compétence de son porteur jusqu’à sa remise en ligne.
lunge:
  name: Fente
  description: Une manœuvre moyenne, d’Escrime-2 à Escrime. L’estoc gagne un pas et 1 dégât, et vos défenses perdent 2.
feint:
  name: Feinte
  description: Une manœuvre difficile, de votre compétence à compétence+4. Elle abaisse la défense adverse contre votre prochaine attaque.
riposte:
  name: Manœuvre de riposte
  description: Une manœuvre difficile, de compétence-4 à votre compétence. Meilleure est votre parade, plus cette réponse est dure à arrêter.
stop-hit:
  name: Coup d’arrêt
  description: Une manœuvre difficile, d’Escrime-4 à Escrime. Vous poussez l’estoc dans une attaque, en espérant toucher d’abord.
fleche:
  name: Flèche
  description: Une manœuvre moyenne, d’Escrime-3 à Escrime. Un estoc en courant, porté d’un pas plus loin.
off-hand:
  name: Entraînement de la seconde main
  description: Une manœuvre difficile, qui rachète le -4 de la seconde main.
close-combat:
  name: Corps à corps
  description: Une manœuvre moyenne, qui rachète le -2 d’une épée au corps à corps, ou la moitié du -6 d’une épée longue.
beat-attack:
  name: "Battement/Attaque"
  description: Une combinaison offensive. Écartez le fer et attaquez dans le même tour.
graze:
  name: Froissement
  description: Une combinaison offensive. Battez, puis glissez le long du fer en une attaque à -2, parée à -1 de plus.
feint-attack:
  name: "Feinte/Attaque"
  description: Une combinaison offensive. Feintez et attaquez dans le même tour, en gardant vos défenses.
real-first:
  name: "ATTAQUE/attaque"
  description: Une combinaison offensive de deux attaques. La première est la vraie, et la seconde est à -4.
real-second:
  name: "attaque/ATTAQUE"
  description: Une combinaison offensive de deux attaques. La première est à -4 et peut attirer une parade, et la seconde est la vraie.
parry-riposte:
  name: "Parade/Riposte"
  description: Une combinaison défensive. Quand la parade tient, vous attaquez aussitôt, et gardez votre propre tour.
parry-circle:
  name: "Parade/Parade circulaire"
  description: Une combinaison défensive. Quand la parade échoue, vous tentez une parade circulaire à -2 net.
parry-gauche:
  name: "Parade/Coup de dague"
  description: Une combinaison défensive. Quand la parade tient, vous entrez au corps à corps et frappez de la seconde main.
parry-dodge:
  name: "Parade/Esquive"
  description: Une combinaison défensive contre deux adversaires dans la même seconde. Elle n’ajoute presque rien, puisque chacun peut esquiver autant qu’il veut.
dodge-attack:
  name: "Esquive/Attaque"
  description: Une combinaison défensive. Quand l’esquive réussit, vous attaquez, si l’adversaire est encore à portée.
retreat-lunge:
  name: "Parade en rompant/Fente"
  description: Une combinaison défensive. Un demi-pas en arrière donne +1 net à la parade, et une fente suit, à -3 de plus.
combat-reflexes:
  name: Réflexes de combat
  description: Ajoute 1 à toute parade, tout blocage et toute esquive, quels que soient ses points.
