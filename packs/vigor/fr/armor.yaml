gambeson:
  name: Gambison
  description: Une armure légère piquée, qui vaut 1. Toute arme de mêlée la perce, mais pas les poings, les crocs ni les projectiles.
chain:
  name: Mailles
  description: Une armure intermédiaire, qui vaut 2. Les armes de choc et d’allonge la percent tout entière.
plate:
  name: Plates
  description: Une armure lourde, qui vaut 3. Il faut une minute et un aide pour la revêtir, et une journée entière dedans vous laisse courbatu.
small-shield:
  name: Petit bouclier
  description: Renoncez à votre attaque pour bloquer, et il arrête le plus bas de 2d6 sur chaque coup de ce round.
large-shield:
  name: Grand bouclier
  description: Renoncez à votre attaque pour bloquer, et il arrête 1d6 sur chaque coup de ce round.
