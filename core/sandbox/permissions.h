#pragma once

#include "core/skill/skill.h"

#include <QProcessEnvironment>

#include <chrono>

namespace sw {

/// What a skill's scripts ask for.
struct ScriptNeeds
{
    bool network = false;
    bool folder = false;
    QStringList variables; ///< Includes the variables in the skill's requirements.
    std::chrono::seconds timeout{};
    bool isIdempotent = false;

    /// Such as "the network".
    QStringList texts() const;
    bool asksForAnything() const { return network || folder || !variables.isEmpty(); }
};

ScriptNeeds scriptNeedsOf(const Skill &skill);

/// What the user lets a script have.
struct Permissions
{
    bool network = false;
    QStringList variables;
    QString folder;
    bool mayChangeFolder = false;

    /// These permissions, minus what the skill does not ask for.
    Permissions within(const ScriptNeeds &needs) const;
    /// What either grants. Of two folders, this one's stays.
    Permissions joinedWith(const Permissions &other) const;

    /// What the skill asks for and was not granted, such as "the network". Unset variables are left
    /// out.
    QStringList lacking(const ScriptNeeds &needs) const;
};

/// The variables that a process with these permissions starts with.
QProcessEnvironment grantedEnvironment(const Permissions &permissions);

/// The output is stored and sent to a model, but the user granted these variables only to the
/// script.
QString redactVariables(const QStringList &variables, QString text);

} // namespace sw
