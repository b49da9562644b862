"""Lists with the names that they must give, both to `read_results` and on the teacher's page."""

from pathlib import Path

from tests.classroom.pupils import ASSIGNMENT
from tests.classroom.reports.lists.samples import A, B, C

FOLDER = Path(__file__).with_name("saved")
_SPANISH = ["Lucía Ibáñez Roca", "Íñigo Peña Sanz", "Lucía Ibáñez Mora"]
# As forms and spreadsheets save them. The names are made up.
SAVED = {
    "excel-es-cp1252.csv": _SPANISH,
    "gforms-en-name-surname.csv": _SPANISH,
    "gforms-es-llamas.csv": _SPANISH,
    "gforms-es-nombre-del-alumno.csv": _SPANISH,
    "gforms-es-paterno-materno.csv": _SPANISH,
    "mark-book.csv": ["Zoë Müller", "José Núñez", "Björn Åberg"],
    "msforms-es-nombre2.csv": _SPANISH,
    "msforms-es-signed-in.csv": _SPANISH,
    "own-export-resaved-by-spanish-excel.csv": ["Íñigo Peña", "Zoe Vidal", "Álvaro Ruiz"],
    "parent-column-es.csv": _SPANISH,
}

_SIGNED = [
    *("mia", "Okafor, Ngozi", "Li; Wei | 5B", '"Ace" Jo', "🦊 Fox", "Xx_Gamer123_xX", "李明"),
    *("Hi", "Ana Maria de los Reyes y Santa Cruz Soto", "Name"),
]
# A name for each good code. An empty one leaves the line to be shown as it is written.
TYPED = {
    f"ID,Email,Name,Your name,Points - Your name,Code\n1,anonymous,,Ada,0,{A}": ["Ada"],
    f"Surname,First name,Code\nByron,Ada,{A}": ["Ada Byron"],
    f"Apellido materno,Apellido paterno,Nombre,Código\nRoca,Peña,Ana,{A}": ["Ana Peña Roca"],
    f"Nom;Prénom;Code\nByron;Ada;{A}": ["Ada Byron"],
    f"Username,Teacher name,Pupil,Code\nab12,Ms Reed,Ada,{A}": ["Ada"],
    f"School name\tAssignment name\tParent's name\tName\tCode\nElm\tCards\tJo\tAda\t{A}": ["Ada"],
    f"Student ID,Student,Code\n20417,Ada,{A}": ["Ada"],
    f"Email,Name,Your name,Code\nanonymous,anonymous,Ada,{A}": ["Ada"],
    f"Name,Code\n007,{A}": ["007"],
    f'Name\tCode\tComment\n"Byron, Ada"\t{A}\t"two\nlines"\n"Ben\t{B}\t': ["Byron, Ada", '"Ben'],
    f"Our class\n\nName\tCode\nAda\tmy code is {A} thanks\nName\tCode\nBen\t{B}": ["Ada", "Ben"],
    f"Timestamp,Code\n2026-03-01 10:15:00,Ada: {A}": ["Ada"],
    f"10:15\tAda\t{A}\n10:16\tBen\t{B}": ["Ada", "Ben"],
    f"Xavier {A}\nAda Byron - {B}\n{C} Ana de la Cruz": ["Xavier", "Ada Byron", "Ana de la Cruz"],
    f"Ada: {A}\nBen: {B}\ndone {C}": ["Ada", "Ben", ""],
    **{f"{name}: {A}\nBen: {B}": [name, "Ben"] for name in _SIGNED},
    f"Ada\t{A.lower().replace('-', ' ')}\nBen\t{B.replace('-', '')}": ["Ada", "Ben"],
    f"Ada\t\u200b{A.replace('-', ' – ').replace('0', 'O').replace('H', 'Н')}\u00a0": ["Ada"],
    f"Ada\t{ASSIGNMENT.code}\t{A}": ["Ada"],
    f"{A}, {B}; {C}": ["", "", ""],
    f"Ada {A} {B}\n": ["Ada", "Ada"],
    f"Ada: {A}, Ben: {B}": ["", ""],
    f"Ada\n{A}\nBen\n{B}": ["", ""],
    f"My code: {A}": [""],
    f"Hi Ms Reed, my code is “{A}”. From Ada": [""],
    f"[10:41] Ada: Finished: {A}\n[10:42] Ben: {B}": ["", ""],
    f"09:12:00 From Ada to Everyone:\n\tFinished: {A}": [""],
    f"Ada\n10:41\nFinished: {A}": [""],
}
