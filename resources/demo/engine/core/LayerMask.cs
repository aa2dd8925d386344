using System;
using UnityEngine.Native;

namespace UnityEngine
{
public struct LayerMask
{
    int m_Mask;

    public int value
    {
        get => m_Mask;
        set => m_Mask = value;
    }

    public static implicit operator int(LayerMask mask) => mask.m_Mask;
    public static implicit operator LayerMask(int intVal) => new LayerMask { m_Mask = intVal };

    public static string LayerToName(int layer) => MainThread.Checked(layer) >= 0 && layer < Project.Layers.Length
                                                       ? Project.Layers[layer]
                                                       : "";
    public static int NameToLayer(string layerName) => MainThread.Checked(layerName) == ""
                                                           ? -1
                                                           : Array.IndexOf(Project.Layers, layerName);

    public static int GetMask(params string[] layerNames)
    {
        int mask = 0;
        foreach (string name in layerNames)
            if (NameToLayer(name) >= 0)
                mask |= 1 << NameToLayer(name);
        return mask;
    }
}
}
