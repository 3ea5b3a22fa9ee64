fortinbras:
  name: Fortinbras
  description: Un bretteur patient, difficile à atteindre. C’est l’un des deux adversaires du duel commenté de valency.
gildenstern:
  name: Gildenstern
  description: Tout en pointe et sans garde, il lui faut rester devant. C’est l’un des deux adversaires du duel commenté de valency.
isabeau:
  name: Isabeau de Lys
  description: Elle aime mieux vous prendre l’épée que la vie, et porte une cape à cet effet.
brother-anselm:
  name: Frère Anselme
  description: Un moine qui apprit l’épée et la bocle avant ses vœux. Il peut tenir une porte contre plusieurs.
tomoe:
  name: Tomoe
  description: Une voyageuse aux deux sabres, qui pare et tranche d’un seul geste.
ulric:
  name: Ulric le Lansquenet
  description: Il se fie à ses mailles, et répond à l’estoc en frappant le premier.
dona-ines:
  name: Doña Inés
  description: La championne de la Reine. Elle détourne votre lame d’un bâton, ou la lie, et attend que vous vous lassiez.
captain-malvern:
  name: Capitaine Malvern
  description: "Un chef. Il répond à chaque lame qui vient à lui : une foule ne fait que lui offrir plus de cibles."
sergeant:
  name: Sergent
  description: Un homme de main. Il frappe d’estoc et de taille, il pare, et il faut un coup ou deux pour l’abattre.
ruffian:
  name: Ruffian
  description: "Un sbire. La moindre touche l’abat : prévoyez-en une douzaine."
lucien:
  name: Lucien d’Arcy
  description: Un cadet arrivé depuis trois jours dans la capitale, avec une lettre qu’il a perdue et deux duels fixés avant le déjeuner.
marisol:
  name: Marisol Vega
  description: Une corsaire dont on a pris le navire pendant qu’elle était à terre. Elle compte le reprendre, et le chapeau du voleur avec.
magpie:
  name: La Pie
  description: Une cambrioleuse qui renvoie, avec un billet, tout ce qui se révèle être du toc. Nul ne l’a encore vue sortir par une porte.
comte-de-sable:
  name: Comte de Sable
  description: Le bras droit du Chancelier. Le père d’un héros lui a coûté un œil, et il attend depuis vingt ans que l’enfant grandisse.
madame-vesper:
  name: Madame Vesper
  description: Une espionne qui a un nom dans chaque port. Elle dansera d’abord avec vous, pour savoir sur quel pied vous vous appuyez.
black-hendrik:
  name: Hendrik le Noir
  description: Un capitaine de mercenaires qui a changé quatre fois de camp en une guerre, et touché les cinq soldes.
maestro-bellandi:
  name: Maestro Bellandi
  description: Il a enseigné l’escrime à la moitié de la ville, en gardant pour lui une leçon avec chacun.
palace-guard:
  name: Garde du palais
  description: Un homme de main en cuirasse polie. Il a ordre de ne laisser passer personne, et on ne lui a pas dit pourquoi.
bravo:
  name: Spadassin
  description: Un homme de main qui cherche querelle contre salaire. Il est tout en attaque, et demande la moitié d’avance.
boatswain:
  name: Maître d’équipage
  description: Un homme de main dont la voix porte jusqu’à la hune. Il passe le premier le bastingage, et compte ceux qui suivent.
highwayman:
  name: Bandit de grand chemin
  description: Un homme de main aux bonnes manières et au pistolet chargé. Il ne tire l’épée que si les deux ont échoué.
assassin:
  name: Assassin
  description: Une femme de main qui attend derrière le rideau. Si le premier coup manque, elle songe déjà à la fenêtre.
night-watch:
  name: Archer du guet
  description: Un sbire armé d’un bâton, qui arrive une fois le duel fini et arrête le plus lent.
deckhand:
  name: Matelot
  description: Un sbire enrôlé pour une part du butin. Il frappe fort, et passe facilement par-dessus bord.
cutpurse:
  name: Coupe-bourse
  description: Une sbire qui n’en voulait qu’à votre bourse. Elle est vive, et aimerait bien mieux courir.
recruit:
  name: Recrue
  description: Un sbire qui a pris la solde du Roi au dernier marché. Son sergent lui a dit par quel bout tenir son arme.
