title:
  en: "Comparing partitions"
  fr: "Comparer des partitions"
cards:
  - id: comparison-setting
    section: comparing-pairs
    question:
      en: >-
        What must two partitions $U$ and $Z$ share to be compared?
      fr: >-
        Que doivent avoir en commun deux partitions $U$ et $Z$ pour être comparées ?
    answer:
      en: >-
        The same individuals, and nothing else. Their numbers of classes may differ, since we compare them
        pair by pair.
      fr: >-
        Les mêmes individus, et rien d'autre. Leurs nombres de classes peuvent différer, car on les compare
        paire par paire.

  - id: two-situations
    section: comparing-pairs
    question:
      en: >-
        Describe the two situations in which partitions are compared.
      fr: >-
        Décrivez les deux situations où l'on compare des partitions.
    answer:
      en: >-
        First, any two partitions, which we treat symmetrically. Second, a reference, with which we compare a
        partition that a heuristic has found.
      fr: >-
        Ou bien deux partitions quelconques, qui jouent le même rôle ; ou bien une partition de référence, à laquelle
        on compare une partition trouvée par une heuristique.

  - id: pair-counts
    section: comparing-pairs
    question:
      en: >-
        Define the counts $a$, $b$, $c$ and $d$ for two partitions $U$ and $Z$.
      fr: >-
        Définissez les effectifs $a$, $b$, $c$ et $d$ pour deux partitions $U$ et $Z$.
    answer:
      en: >-
        They count unordered pairs of individuals: $a$ joined by both, $b$ by $U$ only, $c$ by $Z$ only, $d$
        by neither.
      fr: >-
        Ils comptent des paires (non ordonnées) d'individus : $a$ réunies par les deux, $b$ par $U$ seule, $c$
        par $Z$ seule, $d$ par aucune.

  - id: agreements
    section: comparing-pairs
    question:
      en: >-
        On how many pairs do two partitions agree, and out of how many?
      fr: >-
        Sur combien de paires deux partitions sont-elles d'accord, et parmi combien ?
    answer:
      en: >-
        On $a + d$, those that both join or both separate, out of $n(n-1)/2$.
      fr: >-
        Sur $a + d$, celles qu'elles réunissent toutes deux ou séparent toutes deux, parmi $n(n-1)/2$.

  - id: wallace
    section: comparing-indices
    question:
      en: >-
        Give Wallace's two indices. What does a low value of each reveal?
      fr: >-
        Donnez les deux indices de Wallace. Que révèle une valeur faible de chacun ?
    answer:
      en: >-
        $W = a/(a + b)$ is the share of the pairs of $U$ that $Z$ keeps, and $V = a/(a + c)$ the reverse. If
        $U$ is the reference, a low $W$ reveals splitting and a low $V$ merging.
      fr: >-
        $W = a/(a + b)$ est la part des paires de $U$ que $Z$ conserve, et $V = a/(a + c)$ la part réciproque.
        Si $U$ est la référence, un $W$ faible révèle des scissions et un $V$ faible des fusions.

  - id: jaccard
    section: comparing-indices
    question:
      en: >-
        Give Jaccard's index, and say which pairs it ignores.
      fr: >-
        Donnez l'indice de Jaccard, et dites quelles paires il ignore.
    answer:
      en: >-
        $I_J = a/(a + b + c)$: of the pairs that some partition joins, the share that both join. It ignores
        the $d$ pairs that both separate.
      fr: >-
        $I_J = a/(a + b + c)$ : parmi les paires réunies au moins une fois, la part de celles qui le sont deux
        fois. Il ignore les $d$ paires toujours séparées.

  - id: dice
    section: comparing-indices
    question:
      en: >-
        Give Dice's index. Can it rank candidates in a different order from Jaccard's?
      fr: >-
        Donnez l'indice de Dice. Peut-il ordonner des partitions candidates autrement que celui de Jaccard ?
    answer:
      en: >-
        $I_D = 2a/(2a + b + c)$. No: it equals $2 I_J/(1 + I_J)$, which increases with $I_J$.
      fr: >-
        $I_D = 2a/(2a + b + c)$. Non : il vaut $2 I_J/(1 + I_J)$, qui croît strictement avec $I_J$.

  - id: rand
    section: comparing-indices
    question:
      en: >-
        Give Rand's index, as a formula and in words.
      fr: >-
        Donnez la formule de l'indice de Rand, et interprétez-la.
    answer:
      en: >-
        $I_R = (a + d)/(a + b + c + d)$: the share of all pairs that the two partitions treat alike.
      fr: >-
        $I_R = (a + d)/(a + b + c + d)$ : la part des paires que les deux partitions traitent de la même
        façon.

  - id: rand-by-hand
    section: comparing-indices
    question:
      en: >-
        There are four individuals. Compute Rand's index of the partitions $\{1, 2\}, \{3, 4\}$ and
        $\{1, 2, 3\}, \{4\}$.
      fr: >-
        On a quatre individus. Calculez l'indice de Rand des partitions $\{1, 2\}, \{3, 4\}$ et
        $\{1, 2, 3\}, \{4\}$.
    answer:
      en: >-
        Both join the pair 1–2, and both separate 1–4 and 2–4. They disagree on the three other pairs, so
        $I_R = 3/6$.
      fr: >-
        Toutes deux réunissent la paire 1–2, et séparent 1–4 et 2–4. Elles sont en désaccord sur les trois
        autres paires, donc $I_R = 3/6$.

  - id: rand-range
    section: comparing-indices
    question:
      en: >-
        Which values can Rand's index take, and when is it largest?
      fr: >-
        Quelles valeurs l'indice de Rand peut-il prendre, et quand est-il maximal ?
    answer:
      en: >-
        It lies in $[0, 1]$, and is 1 exactly when $U = Z$. It is 0 for the singletons against the single
        class.
      fr: >-
        Il est dans $[0, 1]$, et vaut 1 si et seulement si $U = Z$. Il vaut 0 entre la partition en singletons
        et la classe unique.

  - id: rand-and-aggregation
    section: comparing-aggregation
    question:
      en: >-
        In what sense is Rand's index consistent with the aggregation model?
      fr: >-
        En quel sens l'indice de Rand est-il cohérent avec le modèle d'agrégation ?
    answer:
      en: >-
        They count the same disagreements: $I_R = 1 - \frac{|R_U \mathbin{\Delta} R_Z|}{n(n-1)}$. With no
        missing value, a consensus thus has the highest mean Rand index with the variables.
      fr: >-
        Ils comptent les mêmes désaccords : $I_R = 1 - \frac{|R_U \mathbin{\Delta} R_Z|}{n(n-1)}$. Sans valeur
        manquante, un consensus maximise donc l'indice de Rand moyen avec les variables.

  - id: contingency
    section: comparing-contingency
    question:
      en: >-
        How do you get the pair counts from the contingency table?
      fr: >-
        Comment déduire les effectifs de paires du tableau de contingence ?
    answer:
      en: >-
        Add up $\binom{s}{2}$ over the entries $s$ to get $a$, over the row totals to get $a + b$, and over
        the column totals to get $a + c$. The number of remaining pairs is $d$.
      fr: >-
        On somme $\binom{s}{2}$ sur les effectifs $s$ des cases pour obtenir $a$, sur les totaux des lignes
        pour obtenir $a + b$, et sur ceux des colonnes pour obtenir $a + c$. Le nombre de paires restantes est
        $d$.

  - id: adjusted-rand
    section: comparing-chance
    question:
      en: >-
        Why adjust Rand's index, and how?
      fr: >-
        Pourquoi ajuster l'indice de Rand, et comment ?
    answer:
      en: >-
        With many small classes it is high by chance alone. If $I_0$ is its mean over shuffled labels,
        $I_A = (I_R - I_0)/(1 - I_0)$ is 0 on average by chance, and 1 for equal partitions. It can be
        negative.
      fr: >-
        Avec beaucoup de petites classes, le hasard suffit à le rendre élevé. Si $I_0$ est sa moyenne sur les
        permutations des étiquettes, $I_A = (I_R - I_0)/(1 - I_0)$ est d'espérance nulle pour des étiquettes
        permutées au hasard, et vaut 1 pour des partitions égales. Il peut être strictement négatif.

  - id: mutual-information
    section: comparing-information
    question:
      en: >-
        Define the mutual information of two partitions. Is it corrected for chance?
      fr: >-
        Définissez l'information mutuelle de deux partitions. Est-elle corrigée de l'effet du hasard ?
    answer:
      en: >-
        It is $H(U) + H(Z) - H(U \wedge Z)$. Here $H$ is the entropy of the proportions of the classes, and
        the classes of $U \wedge Z$ are the non-empty cells of the contingency table. It is not corrected: the
        singletons give it its largest value.
      fr: >-
        Elle vaut $H(U) + H(Z) - H(U \wedge Z)$, où $H$ est l'entropie des proportions des classes, et où les
        classes de $U \wedge Z$ sont les cases non vides du tableau de contingence. Elle n'est pas corrigée :
        la partition en singletons lui donne sa valeur maximale.
