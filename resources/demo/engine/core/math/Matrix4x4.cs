using System;

namespace UnityEngine
{
public struct Matrix4x4 : IEquatable<Matrix4x4>
{
    public float m00, m10, m20, m30;
    public float m01, m11, m21, m31;
    public float m02, m12, m22, m32;
    public float m03, m13, m23, m33;

    public Matrix4x4(Vector4 column0, Vector4 column1, Vector4 column2, Vector4 column3) : this()
    {
        SetColumn(0, column0);
        SetColumn(1, column1);
        SetColumn(2, column2);
        SetColumn(3, column3);
    }

    public static Matrix4x4 zero => new Matrix4x4();
    public static Matrix4x4 identity => Scale(Vector3.one);

    public unsafe float this[int index]
    {
        get
        {
            fixed(float *cells = &m00) return cells[Checked(index)];
        }
        set
        {
            fixed(float *cells = &m00) cells[Checked(index)] = value;
        }
    }

    public float this[int row, int column]
    {
        get
        {
            return this[row + column * 4];
        }
        set
        {
            this[row + column * 4] = value;
        }
    }

    static int Checked(int index)
    {
        if (index < 0 || index > 15)
            throw new IndexOutOfRangeException("Invalid matrix index!");
        return index;
    }

    public Vector4 GetColumn(int index) => new Vector4(this[0, index], this[1, index], this[2, index], this[3, index]);
    public Vector4 GetRow(int index) => new Vector4(this[index, 0], this[index, 1], this[index, 2], this[index, 3]);
    public void SetColumn(int index, Vector4 column)
    {
        for (int i = 0; i < 4; i++)
            this[i, index] = column[i];
    }
    public void SetRow(int index, Vector4 row)
    {
        for (int i = 0; i < 4; i++)
            this[index, i] = row[i];
    }
    public Vector3 GetPosition() => GetColumn(3);

    public Matrix4x4 transpose => new Matrix4x4(GetRow(0), GetRow(1), GetRow(2), GetRow(3));

    /// <summary>By Gauss-Jordan elimination. A singular matrix gives zero.</summary>
    public Matrix4x4 inverse
    {
        get {
            Matrix4x4 left = this, right = identity;
            for (int column = 0; column < 4; column++)
            {
                int pivot = column;
                for (int row = column + 1; row < 4; row++)
                    if (Mathf.Abs(left[row, column]) > Mathf.Abs(left[pivot, column]))
                        pivot = row;
                float lead = left[pivot, column];
                if (lead == 0)
                    return zero;
                Vector4 leftRow = left.GetRow(pivot) / lead, rightRow = right.GetRow(pivot) / lead;
                left.SetRow(pivot, left.GetRow(column));
                right.SetRow(pivot, right.GetRow(column));
                for (int row = 0; row < 4; row++)
                {
                    float factor = left[row, column];
                    left.SetRow(row, row == column ? leftRow : left.GetRow(row) - leftRow * factor);
                    right.SetRow(row, row == column ? rightRow : right.GetRow(row) - rightRow * factor);
                }
            }
            return right;
        }
    }

    public Vector3 MultiplyVector(Vector3 vector) => this * (Vector4)vector;
    public Vector3 MultiplyPoint3x4(Vector3 point) => MultiplyVector(point) + GetPosition();
    public Vector3 MultiplyPoint(Vector3 point) => MultiplyPoint3x4(point) / (Vector3.Dot(GetRow(3), point) + m33);

    public static Matrix4x4 Translate(Vector3 vector) => TRS(vector, Quaternion.identity, Vector3.one);
    public static Matrix4x4 Rotate(Quaternion q) => TRS(Vector3.zero, q, Vector3.one);
    public static Matrix4x4 Scale(Vector3 vector) => TRS(Vector3.zero, Quaternion.identity, vector);
    public static Matrix4x4 TRS(Vector3 pos, Quaternion q,
                                Vector3 s) => new Matrix4x4(q * Vector3.right * s.x, q *Vector3.up *s.y,
                                                            q *Vector3.forward *s.z,
                                                            new Vector4(pos.x, pos.y, pos.z, 1));

    public static Vector4 operator *(Matrix4x4 lhs, Vector4 v) => lhs.GetColumn(0) * v.x + lhs.GetColumn(1) * v.y
                                                                  + lhs.GetColumn(2) * v.z + lhs.GetColumn(3) * v.w;
    public static Matrix4x4 operator *(Matrix4x4 lhs,
                                       Matrix4x4 rhs) => new Matrix4x4(lhs * rhs.GetColumn(0), lhs *rhs.GetColumn(1),
                                                                       lhs *rhs.GetColumn(2), lhs *rhs.GetColumn(3));
    public static bool operator ==(Matrix4x4 lhs, Matrix4x4 rhs) =>
        lhs.GetColumn(0) == rhs.GetColumn(0) && lhs.GetColumn(1) == rhs.GetColumn(1) &&
        lhs.GetColumn(2) == rhs.GetColumn(2) && lhs.GetColumn(3) == rhs.GetColumn(3);
    public static bool operator !=(Matrix4x4 lhs, Matrix4x4 rhs) => !(lhs == rhs);

    public bool Equals(Matrix4x4 other) => GetColumn(0).Equals(other.GetColumn(0)) &&
                                           GetColumn(1).Equals(other.GetColumn(1)) &&
                                           GetColumn(2).Equals(other.GetColumn(2)) &&
                                           GetColumn(3).Equals(other.GetColumn(3));
    public override bool Equals(object other) => other is Matrix4x4 && Equals((Matrix4x4)other);
    public override int GetHashCode() => (GetColumn(0) + GetColumn(1) + GetColumn(2) + GetColumn(3)).GetHashCode();
    public override string ToString() => string.Join("\n", GetRow(0), GetRow(1), GetRow(2), GetRow(3));
}
}
