# cmake -DOUTPUT=page.c -P embed.cmake: joins the page's files into two C arrays, the parts before
# and after the report.
set(folder "${CMAKE_CURRENT_LIST_DIR}")
file(READ "${folder}/page.html" page)
file(READ "${folder}/page.css" STYLE)
foreach(script elements report code diagram layout properties class source timeline step views
    navigation)
  file(READ "${folder}/${script}.js" text)
  string(APPEND SCRIPT "${text}")
endforeach()

string(REGEX MATCH "(.*)@REPORT@(.*)" page "${page}")
set(before "${CMAKE_MATCH_1}")
set(after "${CMAKE_MATCH_2}")
foreach(part before after)
  string(CONFIGURE "${${part}}" text @ONLY)
  string(HEX "${text}" bytes)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND source "const unsigned char page_${part}_report[] = {${bytes}0};\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}")
