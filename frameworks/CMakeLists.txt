set(ORCHARD_FRAMEWORKS "")
orchard_add_framework(darwin LINK -lbsd)
orchard_add_framework(dispatch)
orchard_add_framework(foundation ICU
  LINK -lffi -lexpat -lyajl -ldw -lm)
