boxing:
  name: Boxe
  description: "Une compétence physique, qui compte en duel et en mêlée, mais pas en escrime pure. **Notre règle maison :** une attaque de plus, et +1 en parade et en esquive."
guardsman:
  name: Exercice du garde
  description: "Un bonus de classe, qui compte en duel et en mêlée, mais pas en escrime pure. **Notre règle maison :** +1 à l’initiative et aux dégâts. Copiez-le pour saisir les bonus de toute autre classe."
