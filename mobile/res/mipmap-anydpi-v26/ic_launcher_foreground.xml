<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <group android:translateX="22" android:translateY="21">
        <path android:pathData="M17,53V27a15,15 0 0 1 30,0v26z" android:fillColor="#f6efe0"
            android:strokeColor="#d2a54e" android:strokeWidth="3" android:strokeLineJoin="round" />
        <path android:pathData="M32,22l8,12l-8,12l-8,-12z" android:fillColor="#9c2b3a" />
    </group>
</vector>
