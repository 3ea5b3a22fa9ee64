knives:
  name: Maniement des couteaux
  description: Vous pouvez feinter avec une dague ou un couteau.
clubs:
  name: Maniement des gourdins
  description: Vous pouvez feinter avec un gourdin ou un poing de fer.
maces:
  name: Maniement des masses
  description: Vous pouvez feinter avec une masse ou un marteau.
axes:
  name: Maniement des haches
  description: Vous pouvez feinter avec une hache.
swords:
  name: Maniement des épées
  description: Vous pouvez feinter avec une épée ou un espadon.
spears:
  name: Maniement des lances
  description: Vous pouvez feinter avec une lance.
polearms:
  name: Maniement des armes d’hast
  description: Vous pouvez feinter avec une hache d’hast ou un vouge.
