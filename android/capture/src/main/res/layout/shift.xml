<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Line"
    android:layout_marginTop="16dp"
    android:orientation="vertical">

    <TextView android:id="@+id/title" style="@style/Heading" />
    <TextView android:id="@+id/totals" style="@style/Line" />
    <Button
        android:id="@+id/confirm_end"
        style="@style/Line"
        android:minHeight="64dp"
        android:text="@string/app_confirm_end"
        android:textAllCaps="false"
        android:textColor="@color/alarm" />
    <LinearLayout android:id="@+id/timeline" style="@style/Line" android:orientation="vertical" />

    <LinearLayout android:id="@+id/file_actions" style="@style/Line">
        <Button android:id="@+id/share" style="@style/Control" android:text="@string/app_share" />
        <Button android:id="@+id/send" style="@style/Control" android:text="@string/app_to_union" />
        <Button android:id="@+id/delete" style="@style/Control" android:text="@string/app_delete" />
    </LinearLayout>
</LinearLayout>
