Weapons: Armes
Armour: Armures
Proficiencies: Maniements
Specials: Bottes spéciales
Skills: Compétences
Affairs of honour: Affaires d’honneur
House rules: Règles maison
Tempo: Tempo
Court: Cour
Phrase: Phrase
Energy: Énergie
Vigor: Vigueur
