# Names for new characters of any game (house).
[Ada, Anwen, Basil, Bram, Brin, Cass, Corin, Dara, Dov, Edda, Elin, Emeka, Faye, Finch, Garrick,
 Greta, Hale, Hana, Idris, Ines, Joss, Juno, Kasia, Kit, Lark, Leif, Lior, Maeve, Milo, Nadia,
 Nils, Odile, Orrin, Petra, Piet, Quill, Rafi, Rook, Sable, Sunni, Tamsin, Teo, Ulla, Vesna,
 Wren, Yara, Yusuf, Zora]
