- identifier: acrobatics
  name: Acrobatics
  icon: acrobatic
  description: Tumbling, keeping your feet on a ridge of tiles, and swinging from the chandelier.
  data: { attribute: agility }
- identifier: boating
  name: Boating
  icon: sailboat
  description: Rowing a skiff in the dark, or getting a lugger across the Channel in foul weather.
  data: { attribute: agility }
- identifier: brawn
  name: Brawn
  icon: biceps
  description: Lifting a portcullis, forcing a door, and holding a bridge by main strength.
  data: { attribute: physique }
- identifier: carousing
  name: Carousing
  icon: beer-stein
  description: Drinking with the garrison, and remembering what they said.
  data: { attribute: physique }
- identifier: charm
  name: Charm
  icon: rose
  description: Flattery and courtship, and being forgiven afterwards.
  data: { attribute: will }
- identifier: climbing
  name: Climbing
  icon: mountain-climbing
  description: Ivy, rigging, and the outside of a tower.
  data: { attribute: physique }
- identifier: command
  name: Command
  icon: flying-flag
  description: Rallying a company, or sending a mob home with a word.
  data: { attribute: will }
- identifier: dancing
  name: Dancing
  icon: ballerina-shoes
  description: The pavane and the galliard, and passing a note during either.
  data: { attribute: agility }
- identifier: disguise
  name: Disguise
  icon: domino-mask
  description: Passing for a friar, a footman or the ambassador.
  data: { attribute: intelligence }
- identifier: etiquette
  name: Etiquette
  icon: throne-king
  description: Who bows to whom, whose arms those are, and how a challenge is worded.
  data: { attribute: intelligence }
- identifier: forgery
  name: Forgery
  icon: wax-seal
  description: Copying a hand, lifting a seal, and telling when someone else has.
  data: { attribute: intelligence }
- identifier: gambling
  name: Gambling
  icon: card-ace-spades
  description: Cards and dice, played fairly or not.
  data: { attribute: intelligence }
- identifier: intimidation
  name: Intimidation
  icon: angry-eyes
  description: Getting your way with a hand on the hilt.
  data: { attribute: will }
- identifier: lockpicking
  name: Lockpicking
  icon: lockpicks
  description: Doors, strongboxes and manacles.
  data: { attribute: reflexes }
- identifier: observation
  name: Observation
  icon: spyglass
  description: The boots under the curtain, and the rider who has followed you since dawn.
  data: { attribute: intelligence }
- identifier: riding
  name: Riding
  icon: horse-head
  description: Staying in the saddle at a gallop, or driving a coach at one.
  data: { attribute: agility }
- identifier: running
  name: Running
  icon: run
  description: Through alleys and over roofs, after someone or away from them.
  data: { attribute: physique }
- identifier: scholarship
  name: Scholarship
  icon: open-book
  description: Latin, law, ciphers and the history of great houses.
  data: { attribute: intelligence }
- identifier: sleight-of-hand
  name: Sleight of Hand
  icon: snatch
  description: Palming a letter, cutting a purse, or changing two cups.
  data: { attribute: reflexes }
- identifier: stealth
  name: Stealth
  icon: hooded-figure
  description: Getting past the sentries, and following without being seen.
  data: { attribute: agility }
- identifier: surgery
  name: Surgery
  icon: scalpel
  description: Drawing a ball and closing a wound.
  data: { attribute: intelligence }
- identifier: wit
  name: Wit
  icon: drama-masks
  description: The retort that makes a salon laugh at someone else.
  data: { attribute: intelligence }
