pierre:
  name: Pierre
  description: Un tireur de l’école française, qui bat le fer et cache son jeu. Il porte le nom de l’un des deux adversaires des exemples de Harold Carmer, et ses chiffres sont les nôtres.
peter:
  name: Peter
  description: Il feinte bien et répond à chaque attaque. Il porte le nom de l’un des deux adversaires des exemples de Harold Carmer, et ses chiffres sont les nôtres.
ysolde-marchetti:
  name: Ysolde Marchetti
  description: Elle se bat à l’épée et à la dague, et aime finir poitrine contre poitrine.
maitre-aubrac:
  name: Maître Aubrac
  description: Un vieux maître d’armes qui voit chaque attaque avant qu’elle parte. Il vaut deux élèves.
hussar:
  name: Hussard
  description: Un cavalier à pied, qui sabre deux fois et questionne ensuite.
watchman:
  name: Homme du guet
  description: Il se fie à une bocle, et à une épée assez lourde pour briser une épée de cour.
footpad:
  name: Détrousseur
  description: Il a une épée volée, quelques leçons, et des amis.
