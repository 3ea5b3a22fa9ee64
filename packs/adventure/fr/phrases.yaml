A Morning, an Evening and a Crown: Un matin, un soir et une couronne
Three fights for the Tempo rules, ready to play.: Trois combats prêts à jouer pour les règles Tempo.
A duel at dawn teaches the rules, a tavern brawl sets four blades against fifteen, and a tournament at court finds the best of them. It brings three scenes, their fencers and a short tour for the GM.: Un duel à l’aube enseigne les règles, une rixe de taverne oppose quatre lames à quinze, et un tournoi à la cour désigne la meilleure. L’aventure apporte trois scènes, leurs escrimeurs et une courte visite guidée pour le MJ.
The Abbey Meadow: Le pré de l’abbaye
The Cracked Bell: La Cloche fêlée
"The Queen's Hall": La salle de la Reine
Isabeau: Isabeau
Anselm: Anselme
Ulric: Ulric
Malvern: Malvern
