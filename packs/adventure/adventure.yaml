name: A Morning, an Evening and a Crown
caption: Three fights for the Tempo rules, ready to play.
description: >-
  A duel at dawn teaches the rules, a tavern brawl sets four blades against fifteen, and a tournament at court finds the
  best of them. It brings three scenes, their fencers and a short tour for the GM.
ruleset: tempo
# The parts for players. They are asked for their answers even while nobody owns them, so a GM alone gets to defend.
asked: [fortinbras, gildenstern, isabeau, brother-anselm, tomoe, ulric]

# Squares are [column, row], counted from 0 at the top left. A scene's map is assets/maps/IDENTIFIER.svg.
# A name is the token's, where the fencer's own is too long for a square.
scenes:
  - identifier: duel
    name: The Abbey Meadow
    cast:
      - { fencer: fortinbras, at: [[7, 4]] }
      - { fencer: gildenstern, at: [[8, 4]] }
  - identifier: brawl
    name: The Cracked Bell
    cast:
      - { fencer: isabeau, name: Isabeau, at: [[7, 5]] }
      - { fencer: brother-anselm, name: Anselm, at: [[7, 6]] }
      - { fencer: tomoe, at: [[6, 4]] }
      - { fencer: ulric, name: Ulric, at: [[6, 7]] }
      - { fencer: captain-malvern, name: Malvern, at: [[10, 5]] }
      - { fencer: sergeant, at: [[8, 5], [8, 6]] }
      - fencer: ruffian
        at: [[7, 4], [5, 4], [5, 7], [7, 7], [6, 8], [9, 4], [10, 7], [11, 6], [12, 5], [13, 7], [15, 5], [15, 6]]
  - identifier: tournament
    name: The Queen's Hall
    cast:
      - { fencer: fortinbras, at: [[5, 4]] }
      - { fencer: gildenstern, at: [[12, 4]] }
      - { fencer: isabeau, name: Isabeau, at: [[5, 8]] }
      - { fencer: captain-malvern, name: Malvern, at: [[12, 8]] }
      - { fencer: brother-anselm, name: Anselm, at: [[7, 4]] }
      - { fencer: tomoe, at: [[10, 4]] }
      - { fencer: ulric, name: Ulric, at: [[7, 8]] }
      - { fencer: dona-ines, at: [[10, 8]] }
