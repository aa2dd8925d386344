// Makes as much of each thing as the figures of the window ask for.

using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Text;
using UnityEngine;

public class Knot
{
    public Knot[] next;
}

public class Crowd : MonoBehaviour
{
    public int changed;
    public float[] waves = new float[0];
    public byte[] save;
    public Knot knot;

    static Crowd crowd;
    static Action calls;

    [RuntimeInitializeOnLoadMethod]
    static void Begin() => crowd = new GameObject("Crowd").AddComponent<Crowd>();

    void Update()
    {
        for (int index = 0; index < waves.Length; index++)
            waves[index] = (float)Math.Sin(Time.time + index);
        calls?.Invoke();
    }

    static void MakeChildren(int count)
    {
        Transform parent = new GameObject("Parent").transform;
        for (int index = 0; index < count; index++)
            new GameObject("Child " + index).transform.SetParent(parent);
    }

    static void MakeWaves(int count) => crowd.waves = new float[count];

    static void MakeKnots(int count)
    {
        Knot[] knots = Enumerable.Range(0, count).Select(index => new Knot()).ToArray();
        var random = new System.Random(1);
        foreach (Knot each in knots)
            each.next = Enumerable.Range(0, 3).Select(index => knots[random.Next(count)]).ToArray();
        crowd.knot = new Knot { next = knots };
    }

    static void MakeSave(int bytes)
    {
        var json = new StringBuilder("[");
        for (int index = 0; json.Length < bytes; index++)
            json.Append("{\"id\":" + index + ",\"name\":\"Item " + index + "\",\"place\":[1.5,2.5,3.5]},");
        crowd.save = Encoding.UTF8.GetBytes(json.Append("null]").ToString());
    }

    static void Chatter(int lines)
    {
        for (int line = 1; line <= lines; line++)
            Debug.Log("Line " + line + " of a game that says what it does in every frame");
    }

    /// <summary>Loads that many empty types, Made.Wide with that many members, and Busy.Calls with a tree of methods
    /// that runs in each frame.</summary>
    static void MakeCode(string file, int types, int members, int methods)
    {
        AssemblyBuilder assembly = AppDomain.CurrentDomain.DefineDynamicAssembly(
            new AssemblyName("Made"), AssemblyBuilderAccess.Save, Path.GetDirectoryName(file));
        ModuleBuilder module = assembly.DefineDynamicModule(Path.GetFileName(file));
        const MethodAttributes Static = MethodAttributes.Public | MethodAttributes.Static;
        for (int index = 0; index < types; index++)
            module.DefineType("Many" + index % 40 + ".Thing" + index, TypeAttributes.Public).CreateType();

        TypeBuilder wide = module.DefineType("Made.Wide", TypeAttributes.Public);
        for (int index = 0; index < members / 2; index++)
        {
            wide.DefineField("field" + index, typeof(int), FieldAttributes.Public | FieldAttributes.Static);
            wide.DefineMethod("Method" + index, Static, null, new[] { typeof(int) }).GetILGenerator().Emit(OpCodes.Ret);
        }
        wide.CreateType();

        TypeBuilder busy = module.DefineType("Busy.Calls", TypeAttributes.Public);
        MethodBuilder[] tree =
            Enumerable.Range(0, methods).Select(index => busy.DefineMethod("Step" + index, Static)).ToArray();
        for (int index = 0; index < methods; index++)
        {
            tree[index].SetImplementationFlags(MethodImplAttributes.NoInlining);
            ILGenerator code = tree[index].GetILGenerator();
            foreach (MethodBuilder callee in tree.Skip(3 * index + 1).Take(3))
                code.Emit(OpCodes.Call, callee);
            code.Emit(OpCodes.Ret);
        }
        busy.CreateType();
        assembly.Save(Path.GetFileName(file));
        calls = (Action)Delegate.CreateDelegate(typeof(Action), Assembly.LoadFrom(file).GetType("Busy.Calls"), "Step0");
    }
}
