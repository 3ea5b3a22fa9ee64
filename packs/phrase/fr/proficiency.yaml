fencing:
  name: Escrime
  description: La compétence de l’épée de cour, de la rapière et du sabre. Les manœuvres se comptent à partir d’elle.
main-gauche:
  name: Main-gauche
  description: La compétence de la dague de parade.
knife:
  name: Couteau
  description: La compétence de la dague commune.
broadsword:
  name: Épée large
  description: La compétence des lourdes épées à une main.
flail:
  name: Fléau
  description: La compétence des armes à chaîne.
shield:
  name: Bouclier
  description: Sa moitié est votre blocage. Elle résiste aussi à une feinte tant que vous portez un bouclier.
body-language:
  name: Langage corporel
  description: Lancée en secret une fois par seconde, quand un adversaire ouvre contre vous. Elle élève vos défenses et, réussie de 3 ou plus, déjoue une feinte et permet un contre-battement.
