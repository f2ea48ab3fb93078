using System;

namespace UnityEngine
{
    // The compiler acts on these.
    public sealed class SerializeField : Attribute { }
    public sealed class SerializeReference : Attribute { }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class DefaultExecutionOrder : Attribute { public extern DefaultExecutionOrder(int order); }

    public sealed partial class RequireComponent : Attribute
    {
        public extern RequireComponent(Type requiredComponent);
        public extern RequireComponent(Type requiredComponent, Type requiredComponent2);
        public extern RequireComponent(Type requiredComponent, Type requiredComponent2, Type requiredComponent3);
    }

    public sealed partial class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public extern RuntimeInitializeOnLoadMethodAttribute();
        public extern RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType);
    }

    [JsType("number")]
    public enum RuntimeInitializeLoadType
    {
        AfterSceneLoad, BeforeSceneLoad, AfterAssembliesLoaded, BeforeSplashScreen, SubsystemRegistration,
    }

    // These speak only to the editor, and are dropped.
    public abstract class PropertyAttribute : Attribute { public int order; }
    public sealed class HideInInspector : Attribute { }
    public sealed class ExecuteInEditMode : Attribute { }
    public sealed class ExecuteAlways : Attribute { }
    public sealed class SelectionBaseAttribute : Attribute { }
    public sealed class PreferBinarySerialization : Attribute { }
    public sealed class ImageEffectAllowedInSceneView : Attribute { }
    public sealed class DelayedAttribute : PropertyAttribute { }
    public sealed class NonReorderableAttribute : PropertyAttribute { }
    public sealed class HeaderAttribute : PropertyAttribute { public extern HeaderAttribute(string header); }
    public sealed class TooltipAttribute : PropertyAttribute { public extern TooltipAttribute(string tooltip); }
    public sealed class RangeAttribute : PropertyAttribute { public extern RangeAttribute(float min, float max); }
    public sealed class MinAttribute : PropertyAttribute { public extern MinAttribute(float min); }
    public sealed class InspectorNameAttribute : PropertyAttribute { public extern InspectorNameAttribute(string displayName); }
    public sealed class GradientUsageAttribute : PropertyAttribute { public extern GradientUsageAttribute(bool hdr); }
    public sealed class HelpURLAttribute : Attribute { public extern HelpURLAttribute(string url); }
    public sealed class IconAttribute : Attribute { public extern IconAttribute(string path); }

    public sealed partial class SpaceAttribute : PropertyAttribute
    {
        public extern SpaceAttribute();
        public extern SpaceAttribute(float height);
    }

    public sealed partial class MultilineAttribute : PropertyAttribute
    {
        public extern MultilineAttribute();
        public extern MultilineAttribute(int lines);
    }

    public sealed partial class TextAreaAttribute : PropertyAttribute
    {
        public extern TextAreaAttribute();
        public extern TextAreaAttribute(int minLines, int maxLines);
    }

    public sealed partial class ColorUsageAttribute : PropertyAttribute
    {
        public extern ColorUsageAttribute(bool showAlpha);
        public extern ColorUsageAttribute(bool showAlpha, bool hdr);
    }

    public sealed class ContextMenuItemAttribute : PropertyAttribute { public extern ContextMenuItemAttribute(string name, string function); }

    public sealed partial class ContextMenu : Attribute
    {
        public extern ContextMenu(string itemName);
        public extern ContextMenu(string itemName, bool isValidateFunction);
        public extern ContextMenu(string itemName, bool isValidateFunction, int priority);
    }

    public sealed partial class AddComponentMenu : Attribute
    {
        public extern AddComponentMenu(string menuName);
        public extern AddComponentMenu(string menuName, int order);
    }

    public sealed partial class CreateAssetMenuAttribute : Attribute
    {
        public string fileName, menuName;
        public int order;
    }
}

namespace UnityEngine.Serialization
{
    public sealed class FormerlySerializedAsAttribute : Attribute { public extern FormerlySerializedAsAttribute(string oldName); }
}

namespace UnityEngine.Scripting
{
    public sealed class PreserveAttribute : Attribute { }
}
