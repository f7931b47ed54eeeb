"""First names common in French schools. They only tell which half of « Dupont Léa » is which."""

from classroom.classes.spelling import plain_words

_COMMON = """
aaron abdel adam adele adrien agathe aicha alba albane alessio alexandre alexis alice alicia alix alma alya
amaury ambre amelia amelie amina amir ana anais anna antoine apolline arthur assia augustin aya ayden aylan
ayoub axel basile bastien bilal camille candice capucine celeste celia charlie charlotte chloe clara
clemence corentin diane diego eden elena eleonore elia eliott elio elisa elise ella eloise elsa emile emilie
emma emy enzo esteban ethan eva evan fatima fatoumata faustine francois gabin gabriel gabrielle gaspard
giulia hamza heloise hugo ibrahim ilyes imran inaya ines iris isaac ismael issa jade jean jeanne josephine
jules julia julie julien juliette kais kenza kenzo kylian lana lea leandre leane leila lena lenny leo leon
leonie lia liam lila lilou lily lina lino lisa lise livia liya loan lola lou louane louis louise louna luca
lucie lucien luna lya lyam lyana mael maelle maelys mahe malo manon marceau margaux margot maria mariam
marie marin marius maryam mateo matheo mathilde mathis matteo maxence maxime maya mehdi mia mila milan milo
mohamed mohammed moussa myriam nael nahil naim nathan nina nino ninon noa noah noam noe noemie nolan nora
nour octave olivia oscar owen pablo paul pauline pierre quentin rafael raphael rayan romane romain romy
rose ruben sacha salome samuel sara sarah sasha sofia sohan soline sophie suzanne thais thea theo tiago
timeo timothee titouan tom valentin valentine victoire victor victoria william yacine yanis yasmine younes
youssef zelie zoe
"""
COMMON = frozenset(_COMMON.split())
# « Anna Lou » is one first name and « Léa Martin » is not.
_SECOND_HALVES = "ali amine anne baptiste charlotte lee lise lou louise luc lys mae marie may noel rose zahra"
SECOND_HALVES = frozenset(_SECOND_HALVES.split())


def is_common(word: str) -> bool:
    return not COMMON.isdisjoint(plain_words(word)[:1])


def ends_a_first_name(word: str) -> bool:
    return "".join(plain_words(word)) in SECOND_HALVES
