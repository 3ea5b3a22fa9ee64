sir-fenry:
  name: Sire Fenry
  description: Un chevalier qui préfère l’épée longue, et compte donc comme niveau 5 avec elle et niveau 2 avec les autres lames. Son nom et son niveau viennent de l’exemple de l’auteur, et le reste est de nous.
sir-grey:
  name: Sire Grey
  description: Un escrimeur correct jusqu’à ce qu’il tombe à 6 points de vie, où son sang-froid peut le quitter. Son nom et son EM viennent de l’exemple de l’auteur, et le reste est de nous.
lady-maren:
  name: Dame Maren
  description: "La cour ne laisse pas les dames se battre : elle le fait donc masquée, au fleuret et à la cape."
master-orsolo:
  name: Maître Orsolo
  description: Un roturier qui a payé cher son art, et l’enseigne à présent. Il a un plein tiroir de lames brisées.
captain-brandt:
  name: Capitaine Brandt
  description: Un officier de la garde, qui règle ses affaires en duel dans la tenue où il se trouve.
night-watchman:
  name: Veilleur de nuit
  description: Il sait un peu d’escrime, et ce qu’une lanterne fait aux yeux la nuit venue.
axeman:
  name: Homme à la hache
  description: Un soldat qui n’a jamais fait d’escrime, et contre qui l’escrime ne sert à rien.
footpad:
  name: Détrousseur
  description: Inoffensif quand il est seul. À deux, ils coûtent à un escrimeur sa parade gratuite.
