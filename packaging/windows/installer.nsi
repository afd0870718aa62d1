; Installs for the current user, so that a teacher needs no administrator.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "Wordloom"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Wordloom"

!define PROGRAM "$INSTDIR\wordloom-gui.exe"
!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordloom"
!define MUI_ICON "..\icons\wordloom.ico"
!define MUI_UNICON "..\icons\wordloom.ico"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"

!include "MUI2.nsh"
!include "LogicLib.nsh"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; A type that another program has claimed stays with it; Wordloom joins its "Open with" list.
!macro Associate SUFFIX
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "Wordloom.Puzzle" ""
  ReadRegStr $0 HKCR "${SUFFIX}" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "Wordloom.Puzzle"
  ${EndIf}
!macroend

!macro Dissociate SUFFIX
  DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "Wordloom.Puzzle"
  ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
  ${If} $0 == "Wordloom.Puzzle"
    DeleteRegValue HKCU "${CLASSES}\${SUFFIX}" ""
  ${EndIf}
!macroend

!macro EachType ACTION
  !insertmacro ${ACTION} ".ipuz"
  !insertmacro ${ACTION} ".puz"
  !insertmacro ${ACTION} ".jpz"
  !insertmacro ${ACTION} ".wlbook"
  ; Tells Explorer that file types have changed.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wordloom.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\Wordloom.Puzzle" "" "Word puzzle"
  WriteRegStr HKCU "${CLASSES}\Wordloom.Puzzle\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Wordloom.Puzzle\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro EachType Associate

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Wordloom"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
SectionEnd

; Only the installed files go: saved games, and anything the user put beside the samples, stay.
Section "Uninstall"
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Wordloom.lnk"
  DeleteRegKey HKCU "${CLASSES}\Wordloom.Puzzle"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro EachType Dissociate
SectionEnd
