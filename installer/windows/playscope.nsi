; The installer for Windows. It installs for one user and needs no administrator. make_setup.cmake gives the defines.

; NSIS's own releases have no 64-bit stub. Debian's has, and a Wine without its 32-bit half runs no other.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Unicode true
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh
!include WordFunc.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Playscope"
!define CAPTURE_CLASS "Playscope.Capture"

Name "Playscope"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Playscope"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Playscope ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Playscope"
VIAddVersionKey FileDescription "Playscope Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Playscope contributors, under the MIT licence"

!define MUI_ICON playscope.ico
!define MUI_UNICON playscope.ico
!insertmacro MUI_PAGE_LICENSE "${STAGED}\share\doc\playscope\LICENSE"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows replaces no program that is running.
!macro StopGateway
    ${If} ${FileExists} "$INSTDIR\bin\playscope.exe"
        nsExec::Exec /TIMEOUT=30000 '"$INSTDIR\bin\playscope.exe" stop'
        Pop $0
    ${EndIf}
!macroend

; Takes our folder out of the user's PATH, and puts `addition` at its end.
; A string here holds ${NSIS_MAX_STRLEN} characters, and a longer PATH would be cut. So that one is left alone.
!macro EditPath addition
    System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x1000ffff, p 0, p 0, *i 0 r1) i .r2'
    StrLen $3 ";$INSTDIR\bin;;"
    IntOp $1 $1 / 2
    IntOp $1 $1 + $3
    ${If} $1 >= ${NSIS_MAX_STRLEN}
    ${OrIf} $2 > 2
    ${OrIf} $2 = 1
        MessageBox MB_ICONINFORMATION "Your PATH is too long to be changed here. Edit it yourself for $INSTDIR\bin." /SD IDOK
    ${Else}
        ReadRegStr $0 HKCU Environment Path
        ${WordReplace} ";$0;" ";$INSTDIR\bin;" ";" "+" $1
        StrCpy $1 $1 -1 1
        ${If} "${addition}" != ""
            ${If} $1 != ""
                StrCpy $1 "$1;"
            ${EndIf}
            StrCpy $1 "$1${addition}"
        ${EndIf}
        ${If} $1 == ""
            DeleteRegValue HKCU Environment Path
        ${ElseIf} $1 S!= $0
            WriteRegExpandStr HKCU Environment Path $1
        ${EndIf}
        SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
    ${EndIf}
!macroend

Section "Playscope" ProgramsSection
    SectionIn RO
    !insertmacro StopGateway
    SetOutPath "$INSTDIR"
    ClearErrors
    File /r "${STAGED}\*"
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "Some files are in use. Close Playscope, its games and its MCP clients, and run this again." /SD IDOK
        Abort
    ${EndIf}
    File playscope.ico
    WriteUninstaller "$INSTDIR\uninstall.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Playscope"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\playscope.ico"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Playscope contributors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1

    !ifdef HAS_WORKBENCH
        CreateShortcut "$SMPROGRAMS\Playscope.lnk" "$INSTDIR\bin\playscope-workbench.exe"
        WriteRegStr HKCU "Software\Classes\.playscope" "" "${CAPTURE_CLASS}"
        WriteRegStr HKCU "Software\Classes\${CAPTURE_CLASS}" "" "Playscope capture"
        WriteRegStr HKCU "Software\Classes\${CAPTURE_CLASS}\DefaultIcon" "" "$INSTDIR\playscope.ico"
        WriteRegStr HKCU "Software\Classes\${CAPTURE_CLASS}\shell\open\command" "" '"$INSTDIR\bin\playscope-workbench.exe" "%1"'
        ; SHCNE_ASSOCCHANGED
        System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
    !endif

    !ifdef NEEDS_VC_RUNTIME
        ${DisableX64FSRedirection}
        ${IfNot} ${FileExists} "$SYSDIR\vcruntime140.dll"
            MessageBox MB_ICONINFORMATION "playscope.exe also needs Microsoft's Visual C++ Redistributable for x64. Install it with: winget install Microsoft.VCRedist.2015+.x64" /SD IDOK
        ${EndIf}
        ${EnableX64FSRedirection}
    !endif
SectionEnd

Section "Add to PATH" PathSection
    !insertmacro EditPath "$INSTDIR\bin"
SectionEnd

!insertmacro MUI_FUNCTION_DESCRIPTION_BEGIN
    !insertmacro MUI_DESCRIPTION_TEXT ${ProgramsSection} "The programs, the agent and the packages for Unity."
    !insertmacro MUI_DESCRIPTION_TEXT ${PathSection} "Lets you run playscope in any terminal."
!insertmacro MUI_FUNCTION_DESCRIPTION_END

; The user's permissions, audit log and captures are elsewhere, and stay.
Section Uninstall
    !insertmacro StopGateway
    !include "${REMOVALS}"
    ${If} ${FileExists} "$INSTDIR\bin\playscope.exe"
    ${OrIf} ${FileExists} "$INSTDIR\bin\playscope-workbench.exe"
        MessageBox MB_ICONSTOP "Playscope is in use. Quit the workbench and your MCP clients, and uninstall again." /SD IDOK
        Abort
    ${EndIf}
    !insertmacro EditPath ""
    Delete "$INSTDIR\playscope.ico"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !ifdef HAS_WORKBENCH
        Delete "$SMPROGRAMS\Playscope.lnk"
        DeleteRegKey HKCU "Software\Classes\${CAPTURE_CLASS}"
        ReadRegStr $0 HKCU "Software\Classes\.playscope" ""
        ${If} $0 == "${CAPTURE_CLASS}"
            DeleteRegKey HKCU "Software\Classes\.playscope"
        ${EndIf}
    !endif
SectionEnd
