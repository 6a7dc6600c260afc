find_package(Qt6 REQUIRED COMPONENTS Test)

# Not in bin, where dev.sh may have linked real model servers beside the programs.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_library(test_support STATIC
    support/promises.cpp
    support/scratch.cpp
    support/scriptedserver.cpp
    support/suite.cpp)
target_link_libraries(test_support PUBLIC skillwright_core Qt6::Test)

add_executable(fake_llama_server support/fakellamaserver.cpp)
target_link_libraries(fake_llama_server PRIVATE test_support)

# Many suites share one program, since linking is what takes the time.
function(add_test_program name library header)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE test_support ${library})
    target_precompile_headers(${name} PRIVATE <QtTest> ${header} <tl/expected.hpp>)
    set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 7)
    # Optimising test code only makes the build longer.
    target_compile_options(${name} PRIVATE -O0)
    target_compile_definitions(${name} PRIVATE
        SOURCE_DIR="${PROJECT_SOURCE_DIR}"
        CLI_PROGRAM="$<TARGET_FILE:skillwright-cli>"
        BRIDGE_FOLDER="$<TARGET_FILE_DIR:skillwright-bridge>"
        FAKE_LLAMA_SERVER="$<TARGET_FILE:fake_llama_server>")
    add_dependencies(${name} skillwright-cli fake_llama_server)
endfunction()

# x_test.cpp holds the suite x, which `PROGRAM x [FUNCTION...]` runs by itself.
function(add_suites program)
    foreach(source IN LISTS ARGN)
        string(REGEX REPLACE ".*/(.*)_test\\.cpp" "\\1" suite ${source})
        add_test(NAME ${suite} COMMAND ${program} ${suite})
    endforeach()
endfunction()

file(GLOB coreSuites CONFIGURE_DEPENDS core/*_test.cpp cli/*_test.cpp)
add_test_program(core_tests skillwright_core <QtNetwork> support/coremain.cpp ${coreSuites})
add_suites(core_tests ${coreSuites})

set(windowSupport support/uimain.cpp support/windowdriver.cpp)
file(GLOB uiSuites CONFIGURE_DEPENDS ui/*_test.cpp)
add_test_program(ui_tests skillwright_ui <QtWidgets> ${windowSupport} ${uiSuites})
list(FILTER uiSuites EXCLUDE REGEX "/keychain_test\\.cpp")
add_suites(ui_tests ${uiSuites})
add_test(NAME keychain
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/with-keyring.sh $<TARGET_FILE:ui_tests> keychain)

# Built with the rest so that it cannot rot, but run only by `./dev.sh live`.
add_test_program(live_tests skillwright_ui <QtWidgets> ${windowSupport} live/live_test.cpp)

# Likewise, by `./dev.sh clients`.
add_test_program(client_tests skillwright_core <QtNetwork> support/coremain.cpp
    live/realclients_test.cpp live/realmcp_test.cpp live/clientspeed_test.cpp)

# Likewise, by `./dev.sh bench`.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*_bench.cpp)
add_test_program(benchmarks skillwright_ui <QtWidgets> ${windowSupport} ${benchmarks})
add_executable(bare_window bench/floors/barewindow.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)
add_executable(empty_program bench/floors/emptyprogram.cpp)
target_link_libraries(empty_program PRIVATE Qt6::Core)
add_dependencies(benchmarks bare_window empty_program skillwright)

add_subdirectory(fuzz)
