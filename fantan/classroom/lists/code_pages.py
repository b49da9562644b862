"""The alphabets that a list may be in, when it was saved as plain "CSV" and not as Unicode."""

CODE_PAGES = {
    "cp1252": "Western European",
    "mac-roman": "Western European (Mac)",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "simplified Chinese",
    "big5hkscs": "traditional Chinese",
}
