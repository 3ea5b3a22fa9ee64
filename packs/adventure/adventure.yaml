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
# `data` changes the ratings of the adventure's copy of a fencer, in every scene.
# A wall is a line through points, a box [left, top, right, bottom] or a circle [x, y, radius], all in squares.
# Low ones, such as furniture and windows, stop feet and blades but not shots.
scenes:
  - identifier: duel
    name: The Abbey Meadow
    cast:
      - { fencer: fortinbras, at: [[7, 4]] }
      - { fencer: gildenstern, at: [[8, 4]] }
    walls:
      solid:
        # The abbey wall, and the trunks
        - [[0, 1], [9, 1], [9, 0]]
        - [[10, 0], [10, 1], [16, 1]]
        - circle: [0.4, 3.3, 0.38]
        - circle: [15.7, 3, 0.28]
        - circle: [0.6, 9, 0.4]
        - circle: [15.6, 9.3, 0.38]
      low:
        # The stream's banks, and the footbridge's rails
        - [[0, 7.15], [1.7, 7.22], [3.4, 7.65], [5.2, 8.1], [6.07, 8.22]]
        - [[0, 8.05], [1.7, 8.12], [3.4, 8.57], [5.2, 9.02], [6.07, 9.12]]
        - [[6.93, 8.26], [9.7, 7.95], [11.8, 7.47], [14, 7.12], [16, 7.13]]
        - [[6.93, 9.16], [9.8, 8.84], [11.9, 8.38], [14, 8.03], [16, 8.03]]
        - [[6.07, 7.76], [6.07, 9.6]]
        - [[6.93, 7.76], [6.93, 9.6]]
  - identifier: brawl
    name: The Cracked Bell
    cast:
      - { fencer: isabeau, name: Isabeau, at: [[3, 5]] }
      - { fencer: brother-anselm, name: Anselm, at: [[3, 6]] }
      - { fencer: tomoe, at: [[3, 4]] }
      - { fencer: ulric, name: Ulric, at: [[3, 7]] }
      - { fencer: captain-malvern, name: Malvern, at: [[12, 4]] }
      - { fencer: sergeant, data: { attack: 7, defense: 7 }, at: [[11, 4], [13, 4]] }
      - fencer: ruffian
        data: { attack: 5, defense: 5 }
        at: [[4, 5], [4, 6], [4, 3], [4, 8], [6, 3], [8, 3], [8, 8], [10, 8], [13, 9], [15, 9], [16, 5], [16, 6]]
    walls:
      solid:
        - [[18, 5], [17, 5], [17, 1], [8, 1]]
        - [[7, 1], [4, 1]]
        - [[3, 1], [1, 1], [1, 11], [3, 11]]
        - [[4, 11], [7, 11]]
        - [[8, 11], [11, 11]]
        - [[12, 11], [17, 11], [17, 7], [18, 7]]
        # The hearth
        - [[1, 4.75], [2, 4.75], [2, 7.25], [1, 7.25]]
      low:
        # The windows
        - [[3, 1], [4, 1]]
        - [[7, 1], [8, 1]]
        - [[3, 11], [4, 11]]
        - [[7, 11], [8, 11]]
        - [[11, 11], [12, 11]]
        # The stairs' rail, the bar and the barrels
        - [[1, 2], [2.66, 2]]
        - [[10.1, 1], [10.1, 3.9], [16, 3.9], [16, 3.1], [10.9, 3.1], [10.9, 1]]
        - [[12.05, 1], [12.05, 1.95], [17, 1.95]]
        - circle: [1.52, 10.48, 0.45]
        - circle: [16.48, 10.48, 0.45]
        # The tables
        - box: [6, 2.08, 9, 2.92]
        - circle: [3.5, 3.5, 0.63]
        - circle: [3.5, 8.5, 0.63]
        - circle: [9.5, 8.5, 0.63]
        - circle: [14.5, 9.5, 0.63]
      openDoors:
        - [[17, 5], [17, 7]]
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
    walls:
      solid:
        - [[1.9, 11], [1, 11], [1, 1], [17, 1], [17, 11], [15.1, 11]]
        - [[3.1, 11], [4.9, 11]]
        - [[6.1, 11], [8, 11], [8, 12]]
        - [[10, 12], [10, 11], [10.9, 11]]
        - [[12.1, 11], [13.9, 11]]
        # The columns
        - box: [2.08, 2.08, 2.92, 2.92]
        - box: [4.08, 2.08, 4.92, 2.92]
        - box: [13.08, 2.08, 13.92, 2.92]
        - box: [15.08, 2.08, 15.92, 2.92]
        - box: [2.08, 9.08, 2.92, 9.92]
        - box: [4.08, 9.08, 4.92, 9.92]
        - box: [13.08, 9.08, 13.92, 9.92]
        - box: [15.08, 9.08, 15.92, 9.92]
      low:
        # The windows
        - [[1.9, 11], [3.1, 11]]
        - [[4.9, 11], [6.1, 11]]
        - [[10.9, 11], [12.1, 11]]
        - [[13.9, 11], [15.1, 11]]
        # The benches, the thrones and the sword racks
        - box: [2.2, 1.26, 4.8, 1.74]
        - box: [13.2, 1.26, 15.8, 1.74]
        - box: [2.2, 10.26, 4.8, 10.74]
        - box: [5.2, 10.26, 7.8, 10.74]
        - box: [10.2, 10.26, 12.8, 10.74]
        - box: [13.2, 10.26, 15.8, 10.74]
        - box: [8.12, 1.24, 9.88, 1.96]
        - box: [1.18, 5.6, 1.62, 7.4]
        - box: [16.38, 5.6, 16.82, 7.4]
      openDoors:
        - [[8, 11], [10, 11]]
