using System;

namespace UnityEngine
{
[AttributeUsage(AttributeTargets.Field)]
public sealed class SerializeField : Attribute
{
}

public sealed class HideInInspector : Attribute
{
}

public sealed class ExecuteInEditMode : Attribute
{
}

public sealed class ExecuteAlways : Attribute
{
}

[AttributeUsage(AttributeTargets.Class, Inherited = false)]
public sealed class DisallowMultipleComponent : Attribute
{
}

[AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
public sealed class RequireComponent : Attribute
{
    public Type m_Type0, m_Type1, m_Type2;

    public RequireComponent(Type requiredComponent) : this(requiredComponent, null, null)
    {
    }
    public RequireComponent(Type requiredComponent, Type requiredComponent2)
        : this(requiredComponent, requiredComponent2, null)
    {
    }
    public RequireComponent(Type requiredComponent, Type requiredComponent2, Type requiredComponent3)
    {
        m_Type0 = requiredComponent;
        m_Type1 = requiredComponent2;
        m_Type2 = requiredComponent3;
    }
}

[AttributeUsage(AttributeTargets.Class)]
public class DefaultExecutionOrder : Attribute
{
    public DefaultExecutionOrder(int order)
    {
        this.order = order;
    }
    public int order { get; }
}

public sealed class AddComponentMenu : Attribute
{
    public AddComponentMenu(string menuName)
    {
        componentMenu = menuName;
    }
    public string componentMenu { get; }
}

[AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
public sealed class ContextMenu : Attribute
{
    public readonly string menuItem;

    public ContextMenu(string itemName)
    {
        menuItem = itemName;
    }
}

[AttributeUsage(AttributeTargets.Class)]
public sealed class CreateAssetMenuAttribute : Attribute
{
    public string menuName { get; set; }
    public string fileName { get; set; }
    public int order { get; set; }
}

[AttributeUsage(AttributeTargets.Method)]
public class RuntimeInitializeOnLoadMethodAttribute : Scripting.PreserveAttribute
{
    public RuntimeInitializeOnLoadMethodAttribute()
    {
    }
    public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType)
    {
        this.loadType = loadType;
    }
    public RuntimeInitializeLoadType loadType { get; private set; }
}

[AttributeUsage(AttributeTargets.Field)]
public abstract class PropertyAttribute : Attribute
{
    public int order { get; set; }
}

public class HeaderAttribute : PropertyAttribute
{
    public readonly string header;

    public HeaderAttribute(string header)
    {
        this.header = header;
    }
}

public class TooltipAttribute : PropertyAttribute
{
    public readonly string tooltip;

    public TooltipAttribute(string tooltip)
    {
        this.tooltip = tooltip;
    }
}

public class SpaceAttribute : PropertyAttribute
{
    public readonly float height;

    public SpaceAttribute() : this(8)
    {
    }
    public SpaceAttribute(float height)
    {
        this.height = height;
    }
}

public sealed class RangeAttribute : PropertyAttribute
{
    public readonly float min, max;

    public RangeAttribute(float min, float max)
    {
        this.min = min;
        this.max = max;
    }
}

public sealed class MinAttribute : PropertyAttribute
{
    public readonly float min;

    public MinAttribute(float min)
    {
        this.min = min;
    }
}

public sealed class TextAreaAttribute : PropertyAttribute
{
    public readonly int minLines, maxLines;

    public TextAreaAttribute() : this(3, 3)
    {
    }
    public TextAreaAttribute(int minLines, int maxLines)
    {
        this.minLines = minLines;
        this.maxLines = maxLines;
    }
}
}

namespace UnityEngine.Scripting
{
public class PreserveAttribute : Attribute
{
}
}
