maud:
  name: Maud Ashdown
  description: Une gardienne des routes, armée d’une épée et d’une dague. Elle est de même force qu’Osric.
osric:
  name: Osric le Bailli
  description: Il recouvre les dettes à la hache d’hast. Il est de même force que Maud.
dame-aldith:
  name: Dame Aldith
  description: Une chevalière en plates. Quand une foule vient à elle, elle bloque et laisse travailler ses amis.
wren:
  name: Wren
  description: Une braconnière qui garde ses distances tant qu’elle le peut, et tire une dague quand elle ne le peut plus.
brother-col:
  name: Frère Col
  description: Un lutteur devenu moine, qui affronte l’acier à mains ouvertes.
levy:
  name: Milicien de village
  description: "On lui a remis une lance la semaine dernière, et il ne sait pas feinter : contre lui, la parade est sûre."
tavern-brawler:
  name: Bagarreuse de taverne
  description: Elle sait parer un poing, mais contre une arme elle ne peut que foncer.
wolf:
  name: Loup
  description: Il bondit ou attend de pied ferme, et ne feinte jamais.
war-hound:
  name: Chien de guerre
  description: Dressé au combat, il sait feinter comme un bretteur.
