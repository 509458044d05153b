# Where the products are installed, and the packages made of them.

include(GNUInstallDirs)

add_custom_target(swarmline_products DEPENDS swarmline_app swarmline_cli)

# The folders that hosts search, from the prefix: /usr on Linux and / on macOS. Windows has three, set below.
set(presets_component Plugins)
if(APPLE)
    set(folder_VST3 Library/Audio/Plug-Ins/VST3)
    set(folder_AU Library/Audio/Plug-Ins/Components)
    set(folder_LV2 Library/Audio/Plug-Ins/LV2)
    set(folder_vst3_presets Library/Audio/Presets)
elseif(WIN32)
    set(folder_VST3 VST3)
    set(folder_LV2 LV2)
    set(folder_vst3_presets "VST3 Presets")
    set(presets_component Presets)
else()
    set(folder_VST3 lib/vst3)
    set(folder_LV2 lib/lv2)
    set(folder_vst3_presets share/vst3/presets)
endif()

# macOS calls a bundle damaged unless it was signed after its last change, if only ad hoc.
function(swarmline_sign_installed pattern component)
    install(CODE "
        file(GLOB bundles \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${pattern}\")
        execute_process(COMMAND codesign --force --sign - \${bundles} COMMAND_ERROR_IS_FATAL ANY)"
        COMPONENT ${component})
endfunction()

foreach(variant SwarmlineInstrument SwarmlineFx SwarmlineMidi)
    foreach(format VST3 AU LV2)
        set(target ${variant}_${format})
        if(TARGET ${target})
            add_dependencies(swarmline_products ${target})
            install(DIRECTORY "$<GENEX_EVAL:$<TARGET_PROPERTY:${target},JUCE_PLUGIN_ARTEFACT_FILE>>"
                DESTINATION "${folder_${format}}" USE_SOURCE_PERMISSIONS COMPONENT Plugins)
        endif()
    endforeach()
endforeach()
install(DIRECTORY "${PROJECT_BINARY_DIR}/vst3-presets/" DESTINATION "${folder_vst3_presets}"
    COMPONENT ${presets_component})

# The app and the command differ only in the case of a letter, so they never share both a folder and that name.
if(APPLE)
    install(TARGETS swarmline_app BUNDLE DESTINATION Applications COMPONENT Programs)
    swarmline_sign_installed(Applications/Swarmline.app Programs)
    swarmline_sign_installed("${folder_VST3}/Swarmline*.vst3" Plugins)
    swarmline_sign_installed("${folder_AU}/Swarmline*.component" Plugins)
    install(TARGETS swarmline_cli RUNTIME DESTINATION usr/local/bin COMPONENT Programs)
    install(FILES docs/swarmline.1 DESTINATION usr/local/share/man/man1 COMPONENT Programs)
    install(FILES LICENSE DESTINATION usr/local/share/doc/swarmline COMPONENT Programs)

    set(CPACK_GENERATOR productbuild ZIP)
    set(CPACK_PACKAGING_INSTALL_PREFIX /)
    set(CPACK_PRODUCTBUILD_IDENTIFIER swarmline)
    set(CPACK_COMPONENT_PROGRAMS_PLIST "${PROJECT_SOURCE_DIR}/packaging/Programs.plist")
    set(CPACK_RESOURCE_FILE_WELCOME "${PROJECT_SOURCE_DIR}/packaging/Welcome.txt")
    set(CPACK_RESOURCE_FILE_README "${PROJECT_SOURCE_DIR}/packaging/Folders.txt")
elseif(WIN32)
    install(PROGRAMS $<TARGET_FILE:swarmline_app> DESTINATION . COMPONENT Programs)
    install(TARGETS swarmline_cli RUNTIME DESTINATION bin COMPONENT Programs)
    install(FILES LICENSE DESTINATION . COMPONENT Programs)

    # Only the programs go where the user chooses. To an installer for all users, $APPDATA is ProgramData.
    set(CPACK_GENERATOR NSIS ZIP)
    set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
    set(CPACK_NSIS_Plugins_INSTALL_DIRECTORY $COMMONFILES64)
    set(CPACK_NSIS_Presets_INSTALL_DIRECTORY $APPDATA)
    set(CPACK_NSIS_PACKAGE_NAME Swarmline)
    set(CPACK_NSIS_DISPLAY_NAME Swarmline)
    set(CPACK_PACKAGE_INSTALL_DIRECTORY Swarmline)
    set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Swarmline)
    set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON) # or an update would leave the old version's presets behind
    set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
    set(CPACK_NSIS_INSTALLED_ICON_NAME Swarmline.exe)
    set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
    set(CPACK_PACKAGE_EXECUTABLES Swarmline Swarmline)
else()
    set(share "${CMAKE_INSTALL_DATADIR}")
    install(PROGRAMS $<TARGET_FILE:swarmline_app> DESTINATION "${CMAKE_INSTALL_BINDIR}" RENAME swarmline-app
        COMPONENT Programs)
    install(TARGETS swarmline_cli RUNTIME COMPONENT Programs)
    install(FILES docs/swarmline.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT Programs)
    install(FILES packaging/swarmline.desktop DESTINATION "${share}/applications" COMPONENT Programs)
    install(FILES Resources/icon.png DESTINATION "${share}/pixmaps" RENAME swarmline.png COMPONENT Programs)
    install(FILES LICENSE README.md DESTINATION "${share}/doc/swarmline" COMPONENT Programs)
    install(DIRECTORY docs DESTINATION "${share}/doc/swarmline" COMPONENT Programs)
    set(CPACK_GENERATOR DEB TGZ)
endif()

# What the installers show. That of macOS knows a text by its extension.
configure_file(LICENSE LICENSE.txt COPYONLY)
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_BINARY_DIR}/LICENSE.txt")
set(CPACK_COMPONENT_PLUGINS_DESCRIPTION "Swarmline and Swarmline FX, in the folders that DAWs search.")
set(CPACK_COMPONENT_PRESETS_DESCRIPTION "The factory presets again, for your DAW's own list.")
set(CPACK_COMPONENT_PROGRAMS_DESCRIPTION "The app, which needs no DAW, and the command.")
set(CPACK_COMPONENT_PROGRAMS_DISPLAY_NAME "App and command")

set(CPACK_PACKAGE_NAME swarmline)
set(CPACK_PACKAGE_VENDOR Swarmline)
set(CPACK_PACKAGE_CONTACT "The Swarmline developers")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_DESCRIPTION
    "A wasp and its gnats fly through many dimensions, and their average position\n"
    "becomes MIDI, CV, OSC and parameter modulation. This package holds the VST3\n"
    "and LV2 plugins, the app and the command.")
list(JOIN CPACK_PACKAGE_DESCRIPTION "" CPACK_PACKAGE_DESCRIPTION)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION sound)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# JUCE opens these at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libx11-6, libxcursor1, libxext6, libxinerama1, libxrandr2")
include(CPack)
