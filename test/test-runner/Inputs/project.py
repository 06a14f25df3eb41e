"""project.py SPEC FOLDER.xcodeproj: writes a project from a short description in JSON.

The description has "settings", "xcconfig" and "targets". A target has a "name" and a "type", and
may have "settings", "sources", "headers", "resources", "links", "needs", "script" and "folder".
"""

import json
import plistlib
import sys
from pathlib import Path
from typing import Any

objects: dict[str, dict[str, Any]] = {}
children: list[str] = []


def add(isa: str, **fields: Any) -> str:
    key = f"K{len(objects)}"
    objects[key] = {name: value for name, value in fields.items() if value is not None}
    objects[key]["isa"] = isa
    return key


def file(path: str) -> str:
    children.append(add("PBXFileReference", path=path, sourceTree="<group>"))
    return children[-1]


def configurations(owner: dict[str, Any]) -> str:
    base = file(owner["xcconfig"]) if "xcconfig" in owner else None
    debug = add("XCBuildConfiguration", name="Debug", buildSettings=owner.get("settings", {}),
                baseConfigurationReference=base)
    return add("XCConfigurationList", buildConfigurations=[debug])


def phase(kind: str, paths: list[str], **settings: Any) -> str:
    files = [add("PBXBuildFile", fileRef=file(path), settings=settings) for path in paths]
    return add(f"PBX{kind}BuildPhase", files=files)


spec = json.loads(Path(sys.argv[1]).read_text())
targets: dict[str, str] = {}
for target in spec["targets"]:
    phases = [phase("Sources", target.get("sources", [])),
              phase("Resources", target.get("resources", [])),
              phase("Headers", target.get("headers", []), ATTRIBUTES=["Public"]),
              phase("Frameworks", target.get("links", []))]
    if "script" in target:
        phases.append(add("PBXShellScriptBuildPhase", name="Generate",
                          shellScript=target["script"]))
    needs = [add("PBXTargetDependency", target=targets[name]) for name in target.get("needs", [])]
    key = targets[target["name"]] = add(
        "PBXNativeTarget", name=target["name"], buildPhases=phases, dependencies=needs,
        productType="com.apple.product-type." + target["type"],
        buildConfigurationList=configurations(target))
    if "folder" in target:
        exceptions = add("PBXFileSystemSynchronizedBuildFileExceptionSet", target=key,
                         **target["exceptions"])
        children.append(add("PBXFileSystemSynchronizedRootGroup", path=target["folder"],
                            exceptions=[exceptions]))
        objects[key]["fileSystemSynchronizedGroups"] = [children[-1]]

root = add("PBXProject", targets=list(targets.values()),
           buildConfigurationList=configurations(spec),
           mainGroup=add("PBXGroup", children=children))
Path(sys.argv[2]).mkdir(parents=True, exist_ok=True)
project = plistlib.dumps({"objects": objects, "rootObject": root})
Path(sys.argv[2], "project.pbxproj").write_bytes(project)
