; The Windows installer. release.py defines Version, ProgramFolder and IconFile.

[Setup]
; An upgrade finds the earlier installation by this name: never change it.
AppId=Oddsmith
AppName=Oddsmith
AppVersion={#Version}
VersionInfoVersion={#Version}
DefaultDirName={autopf}\Oddsmith
DisableProgramGroupPage=yes
; For this user alone, unless they choose all users.
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
; The oldest Windows 10 that Qt 6 runs on.
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile={#IconFile}
UninstallDisplayIcon={app}\oddsmith.exe
Compression=lzma2/ultra64
SolidCompression=yes
ShowLanguageDialog=auto
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "sv"; MessagesFile: "compiler:Languages\Swedish.isl"
Name: "nb"; MessagesFile: "compiler:Languages\Norwegian.isl"

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An earlier version's libraries must not mix with this one's.
Type: filesandordirs; Name: "{app}\_internal"; Check: IsUpgrade

[Files]
Source: "{#ProgramFolder}\*"; DestDir: "{app}"; Flags: ignoreversion recursesubdirs

[Icons]
Name: "{autoprograms}\Oddsmith"; Filename: "{app}\oddsmith.exe"
Name: "{autodesktop}\Oddsmith"; Filename: "{app}\oddsmith.exe"; Tasks: desktopicon

[Registry]
; Links. After "--", nothing in a link can pass for an option.
Root: HKA; Subkey: "Software\Classes\oddsmith"; ValueType: string; ValueData: "URL:Oddsmith"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\oddsmith"; ValueType: string; ValueName: "URL Protocol"; ValueData: ""
Root: HKA; Subkey: "Software\Classes\oddsmith\DefaultIcon"; ValueType: string; ValueData: "{app}\oddsmith.exe,0"
Root: HKA; Subkey: "Software\Classes\oddsmith\shell\open\command"; ValueType: string; ValueData: """{app}\oddsmith.exe"" -- ""%1"""
; Saved questions.
Root: HKA; Subkey: "Software\Classes\.oddsmith"; ValueType: string; ValueData: "Oddsmith.Questions"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\.oddsmith\OpenWithProgids"; ValueType: string; ValueName: "Oddsmith.Questions"; ValueData: ""
Root: HKA; Subkey: "Software\Classes\Oddsmith.Questions"; ValueType: string; ValueData: "Oddsmith questions"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Oddsmith.Questions\DefaultIcon"; ValueType: string; ValueData: "{app}\oddsmith.exe,0"
Root: HKA; Subkey: "Software\Classes\Oddsmith.Questions\shell\open\command"; ValueType: string; ValueData: """{app}\oddsmith.exe"" -- ""%1"""

[Run]
Filename: "{app}\oddsmith.exe"; Description: "{cm:LaunchProgram,Oddsmith}"; Flags: nowait postinstall skipifsilent

[Code]
function IsUpgrade: Boolean;
begin
  Result := FileExists(ExpandConstant('{app}\oddsmith.exe'));
end;
