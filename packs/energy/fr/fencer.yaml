armand:
  name: Armand de Brissac
  description: Un garde au poignet solide, armé d’un sabre, qui n’a jamais refusé une rencontre. Il est de même force que Violaine.
violaine:
  name: Violaine Sorel
  description: Fille d’un maître d’armes, vive et dure à fatiguer. Elle est de même force qu’Armand.
captain-morvan:
  name: Capitaine Morvan
  description: Un corsaire qui n’est jamais si heureux qu’avec trois épées devant lui et les haubans derrière.
lucrezia:
  name: Lucrezia Bellandi
  description: Elle tire à la rapière et à la dague, et la dague répare les erreurs de la rapière.
ulrich:
  name: Ulrich le Lansquenet
  description: Son premier moulinet peut finir un combat. Survivez-y, et il est lent.
watchman:
  name: Homme du guet
  description: Il a pris quelques leçons, et devient dangereux en compagnie.
cutpurse:
  name: Coupe-bourse
  description: "Il a un couteau et aucun entraînement : il ne peut donc prendre que la posture neutre."
wolf:
  name: Loup
  description: "On ne fait pas d’escrime contre lui. Chaque morsure va aux points de vie : une meute est un danger pour la plus fine lame."
