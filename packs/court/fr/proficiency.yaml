fencing:
  name: "Corps à corps : escrime"
  description: "Deux attaques et une parade gratuite, et guère plus. Il coûte au noble une compétence ou son corps à corps de base, deux aux classes moyennes, et trois au roturier. Sa [table des niveaux](rule:skills) est **notre règle maison**, et se trouve dans les réglages."
fencing-blade:
  name: "Maniement : lame d’escrime"
  description: "L’essentiel des bonus d’un escrimeur, valables seulement contre qui fait aussi de l’escrime. Il coûte une compétence. Sa [table des niveaux](rule:skills) est **notre règle maison**, et se trouve dans les réglages."
fencing-off-hand:
  name: "Maniement : seconde main"
  description: "Une [seconde arme](rule:off-hand) vous donne une meilleure parade ou des attaques en plus, et vous désarmez et emprisonnez mieux. Il coûte une compétence."
soldier:
  name: "Corps à corps : soldat"
  description: "L’entraînement au vrai combat. Il ne compte qu’en mêlée, et garde sa parade gratuite quel que soit le nombre d’adversaires. Sa table est **notre règle maison**."
large-sword:
  name: "Maniement : grande épée"
  description: "La compétence que demandent en mêlée le fleuret, la rapière et l’épée longue. Sa table est **notre règle maison**."
knife:
  name: "Maniement : couteau"
  description: "La compétence de la dague en mêlée. Sa table est **notre règle maison**."
axe:
  name: "Maniement : hache"
  description: "La compétence de la hache d’armes. Sa table est **notre règle maison**."
