unarmed-training:
  name: Entraînement à mains nues
  description: Les mains vides, vous pouvez parer un adversaire qui est lui aussi sans arme.
unarmed-mastery:
  name: Maîtrise à mains nues
  description: "Les mains vides, vous pouvez parer n’importe qui. **Notre lecture :** vous pouvez aussi feinter."
combat-training:
  name: Dressage au combat
  description: Un animal ainsi dressé peut feinter, en plus de bondir et d’attendre de pied ferme.
