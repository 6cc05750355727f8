title:
  en: "Real networks"
  fr: "Réseaux réels"
cards:
  - id: modularity
    section: networks-modularity
    question:
      en: >-
        Define the modularity of a partition.
      fr: >-
        Définissez la modularité d'une partition.
    answer:
      en: >-
        $Q = \sum_q (\beta_q - \alpha_q^2)$, where $\beta_q$ is the share of the weight that lies within class
        $q$, and $\alpha_q$ is its share of the volume. The square is the share expected by chance, with the
        same degrees.
      fr: >-
        $Q = \sum_q (\beta_q - \alpha_q^2)$, où $\beta_q$ est la part du poids total qui est interne à la classe $q$, et
        $\alpha_q$ sa part du volume. Le carré est la part attendue si les arêtes étaient placées au hasard, à
        degrés fixés.

  - id: modularity-and-k
    section: networks-modularity
    question:
      en: >-
        Why can modularity choose the number of classes, when $I_W$ cannot?
      fr: >-
        Pourquoi la modularité peut-elle choisir le nombre de classes, contrairement à $I_W$ ?
    answer:
      en: >-
        Its maximum need not be at an extreme: one class has $Q = 0$, and the singletons of a graph without
        loops have $Q < 0$. The singletons always minimise $I_W$.
      fr: >-
        Son maximum n'est pas forcément atteint à un extrême : la classe unique donne $Q = 0$, et les singletons
        d'un graphe sans boucle donnent $Q < 0$. Les singletons minimisent toujours $I_W$.

  - id: louvain
    section: networks-louvain
    question:
      en: >-
        How does the method of Louvain work?
      fr: >-
        Comment fonctionne la méthode de Louvain ?
    answer:
      en: >-
        Start from the singletons, and move vertices to a neighbour's class while $Q$ rises. Then make each
        class one vertex, and start again. The result depends on the order of the visits, and need not be the
        maximum.
      fr: >-
        Partant des singletons, on déplace des sommets vers la classe d'un voisin tant que $Q$ augmente strictement. Puis
        on contracte chaque classe en un sommet, et l'on recommence. Le résultat dépend de l'ordre de visite,
        et n'est pas forcément le maximum.

  - id: modularity-as-cliques
    section: networks-exact
    question:
      en: >-
        How can the binary linear programme on pairs find the highest modularity?
      fr: >-
        Comment le programme linéaire en variables binaires sur les paires permet-il de trouver la modularité
        maximale ?
    answer:
      en: >-
        Give each pair the signed cost $d_i d_j/v - w_{ij}$, where $v$ is the volume of the graph. The
        partition of least cost has the highest $Q$.
      fr: >-
        On donne à chaque paire le coût signé $d_i d_j/v - w_{ij}$, où $v$ est le volume du graphe. La
        partition de coût minimal maximise $Q$.

  - id: karate
    section: networks-weights
    question:
      en: >-
        What does the karate club teach about weights?
      fr: >-
        Que nous apprend le club de karaté sur les poids ?
    answer:
      en: >-
        They can change the classes. With them, spectral clustering finds the two factions exactly. Without
        them, it misplaces a member who has five friends on each side.
      fr: >-
        Ils peuvent changer les classes. Avec les poids, le clustering spectral retrouve exactement les deux
        camps. Sans les poids, il classe mal un membre qui a cinq amis de chaque côté.

  - id: louvain-or-spectral
    section: networks-karate-louvain
    question:
      en: >-
        In use, how does Louvain differ from spectral clustering?
      fr: >-
        En pratique, qu'est-ce qui distingue la méthode de Louvain du clustering spectral ?
    answer:
      en: >-
        It looks for a high modularity, and chooses the number of classes itself. Its result depends on a
        random order, so try several seeds.
      fr: >-
        Elle cherche une modularité élevée et choisit elle-même le nombre de classes. Son résultat dépend d'un
        ordre aléatoire : il faut essayer plusieurs graines.

  - id: louvain-gain
    section: networks-louvain
    question:
      en: >-
        By how much does $Q$ change when two classes $A$ and $B$ merge?
      fr: >-
        De combien varie $Q$ quand on fusionne deux classes $A$ et $B$ ?
    answer:
      en: >-
        By $2g/v^2$, where $g = v\, w(A, B) - \operatorname{vol}(A) \operatorname{vol}(B)$ and $v$ is the
        volume of the graph.
      fr: >-
        De $2g/v^2$, où $g = v\, w(A, B) - \operatorname{vol}(A) \operatorname{vol}(B)$ et $v$ est le volume
        du graphe.

  - id: girvan-newman
    section: networks-girvan-newman
    question:
      en: >-
        How does the method of Girvan and Newman work?
      fr: >-
        Comment fonctionne la méthode de Girvan et Newman ?
    answer:
      en: >-
        Remove the edge that the most shortest paths use, compute the paths again, and repeat. The successive
        components form a hierarchy.
      fr: >-
        On supprime l'arête par laquelle passe le plus grand nombre de plus courts chemins, on recalcule les
        chemins, et l'on recommence. Les composantes successives forment une hiérarchie.
