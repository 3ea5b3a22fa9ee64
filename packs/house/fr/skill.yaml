acrobatics:
  name: Acrobaties
  description: Faire la culbute, tenir debout sur un faîte de tuiles, et se balancer au lustre.
boating:
  name: Navigation
  description: Mener une barque à la rame dans le noir, ou faire passer la Manche à un lougre par gros temps.
brawn:
  name: Force brute
  description: Lever une herse, enfoncer une porte, et tenir un pont à la force des bras.
carousing:
  name: Ripaille
  description: Boire avec la garnison, et se rappeler ce qu’elle a dit.
charm:
  name: Charme
  description: Flatter, faire sa cour, et se faire pardonner ensuite.
climbing:
  name: Escalade
  description: Le lierre, les haubans, et le dehors d’une tour.
command:
  name: Commandement
  description: Rallier une compagnie, ou renvoyer d’un mot une foule chez elle.
dancing:
  name: Danse
  description: La pavane et la gaillarde, et l’art d’y glisser un billet.
disguise:
  name: Déguisement
  description: Passer pour un moine, un laquais ou l’ambassadeur.
etiquette:
  name: Étiquette
  description: Qui salue qui, à qui sont ces armoiries, et comment se tourne un cartel.
forgery:
  name: Contrefaçon
  description: Imiter une écriture, lever un cachet, et voir quand un autre l’a fait.
gambling:
  name: Jeu
  description: Les cartes et les dés, honnêtement ou non.
intimidation:
  name: Intimidation
  description: Obtenir ce qu’on veut, la main sur la garde.
lockpicking:
  name: Crochetage
  description: Les portes, les coffres et les fers.
observation:
  name: Observation
  description: Les bottes sous le rideau, et le cavalier qui vous suit depuis l’aube.
riding:
  name: Équitation
  description: Rester en selle au galop, ou y mener un carrosse.
running:
  name: Course
  description: Par les ruelles et sur les toits, après quelqu’un ou devant lui.
scholarship:
  name: Érudition
  description: Le latin, le droit, les chiffres et l’histoire des grandes maisons.
sleight-of-hand:
  name: Escamotage
  description: Subtiliser une lettre, couper une bourse, ou échanger deux coupes.
stealth:
  name: Discrétion
  description: Passer les sentinelles, et suivre sans être vu.
surgery:
  name: Chirurgie
  description: Extraire une balle et refermer une plaie.
wit:
  name: Esprit
  description: Le mot qui fait rire un salon aux dépens d’un autre.
