knives:
  name: Maîtrise des couteaux
  description: Vous pouvez feinter avec une dague ou un couteau.
clubs:
  name: Maîtrise des gourdins
  description: Vous pouvez feinter avec un gourdin ou un poing de fer.
maces:
  name: Maîtrise des masses
  description: Vous pouvez feinter avec une masse ou un marteau.
axes:
  name: Maîtrise des haches
  description: Vous pouvez feinter avec une hache.
swords:
  name: Maîtrise des épées
  description: Vous pouvez feinter avec une épée ou un espadon.
spears:
  name: Maîtrise des lances
  description: Vous pouvez feinter avec une lance.
polearms:
  name: Maîtrise des armes d’hast
  description: Vous pouvez feinter avec une hache d’hast ou un vouge.
