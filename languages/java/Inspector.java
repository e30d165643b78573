package caddie;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Says of a file each "function", what each member "uses", and each type that the lambda "returns". */
final class Inspector {
  private static final int MOST_CALLS = 8;

  private final JavacTask task;
  private final Trees trees;
  private final CompilationUnitTree unit;

  Inspector(JavacTask task, CompilationUnitTree unit) {
    this.task = task;
    this.trees = Trees.instance(task);
    this.unit = unit;
  }

  private void say(String kind, Object... fields) {
    CompilerServer.say(unit.getSourceFile().getName(), kind, fields);
  }

  void describe() {
    for (Tree type : unit.getTypeDecls()) {
      if (type instanceof ClassTree)
        describeMembers(new TreePath(new TreePath(unit), type));
    }
  }

  private static String idOf(Element member) {
    return member instanceof TypeElement ? member.toString() : member.getEnclosingElement() + " " + member;
  }

  private void describeMembers(TreePath owner) {
    for (Tree tree : ((ClassTree) owner.getLeaf()).getMembers()) {
      TreePath path = new TreePath(owner, tree);
      Element member = trees.getElement(path);
      if (tree instanceof ClassTree)
        describeMembers(path);
      new BodyScanner(member == null ? "initializer" : idOf(member)).scan(path, false);
      if (tree instanceof MethodTree && member != null && member.getKind() == ElementKind.METHOD) {
        if (((MethodTree) tree).getBody() != null)
          describeFunction(member);
      } else if (tree instanceof VariableTree && member != null && methodOf(member.asType()) != null) {
        if (((VariableTree) tree).getInitializer() != null)
          describeFunction(member);
      }
    }
  }

  /** The one method of a functional interface, unless that is a sequence. */
  private Element methodOf(TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED)
      return null;
    var element = (TypeElement) task.getTypes().asElement(type);
    if (element.toString().matches("java.lang.(Iterable|Comparable)"))
      return null;
    if (!task.getElements().isFunctionalInterface(element))
      return null;
    for (Element member : task.getElements().getAllMembers(element)) {
      if (member.getModifiers().contains(Modifier.ABSTRACT)
          && !member.getSimpleName().contentEquals("equals"))
        return member;
    }
    return null;
  }

  private void describeFunction(Element member) {
    List<Object> fields = new ArrayList<>(List.of(idOf(member), member.getSimpleName(),
        member.getEnclosingElement(), member.getModifiers().contains(Modifier.STATIC)));
    TypeMirror type = member.asType();
    for (int calls = 0; calls < MOST_CALLS; ++calls) {
      String selector = "";
      if (type.getKind() != TypeKind.EXECUTABLE) {
        Element method = methodOf(type);
        if (method == null)
          break;
        selector = "." + method.getSimpleName();
        type = task.getTypes().asMemberOf((DeclaredType) type, method);
      }
      StringJoiner parameters = new StringJoiner(";", selector + "(", ")");
      for (TypeMirror each : ((ExecutableType) type).getParameterTypes()) parameters.add(spell(each));
      fields.add(parameters);
      type = ((ExecutableType) type).getReturnType();
    }
    fields.add(spell(type));
    say("function", fields.toArray());
  }

  /** With bounds in place of variables and wildcards. */
  private String spell(TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY)
      return spell(((ArrayType) type).getComponentType()) + "[]";
    String erased = type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID
        ? type.toString()
        : task.getTypes().erasure(type).toString();
    if (type.getKind() != TypeKind.DECLARED)
      return erased;
    var arguments = ((DeclaredType) type).getTypeArguments();
    return arguments.size() == 1 ? erased + "<" + spell(arguments.get(0)) + ">" : erased;
  }

  /** Its flag is whether `return` here would leave a lambda that the harness gave its type. */
  private class BodyScanner extends TreePathScanner<Void, Boolean> {
    private final String id;

    BodyScanner(String id) { this.id = id; }

    private boolean isTypedByHarness() {
      return String.valueOf(trees.getTypeMirror(getCurrentPath())).contains("$Call");
    }

    private void sayResult(Tree tree) {
      String type = String.valueOf(trees.getTypeMirror(new TreePath(getCurrentPath(), tree)));
      if (tree instanceof ParenthesizedTree) {
        sayResult(((ParenthesizedTree) tree).getExpression());
      } else if (tree instanceof ConditionalExpressionTree && type.equals("java.lang.Object")) {
        sayResult(((ConditionalExpressionTree) tree).getTrueExpression());
        sayResult(((ConditionalExpressionTree) tree).getFalseExpression());
      } else if (!type.contains("$Call")) {
        say("returns", type);
      }
    }

    @Override
    public Void scan(Tree tree, Boolean isAnswer) {
      var path = tree instanceof ExpressionTree ? new TreePath(getCurrentPath(), tree) : null;
      Element used = path == null ? null : trees.getElement(path);
      if (used != null && idOf(used).startsWith(unit.getPackageName() + "."))
        say("uses", id, idOf(used));
      return super.scan(tree, isAnswer);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Boolean isAnswer) {
      Element method = trees.getElement(getCurrentPath());
      if (isTypedByHarness() && method instanceof ExecutableElement)
        say("returns", ((ExecutableElement) method).getReturnType());
      return super.visitMemberReference(tree, isAnswer);
    }

    @Override
    public Void visitClass(ClassTree tree, Boolean isAnswer) {
      // A named class's members are described one by one.
      return getCurrentPath().getParentPath().getLeaf() instanceof ClassTree ? null
                                                                             : super.visitClass(tree, false);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Boolean isAnswer) {
      if (isTypedByHarness() && tree.getBody() instanceof ExpressionTree)
        sayResult(tree.getBody());
      return super.visitLambdaExpression(tree, isTypedByHarness());
    }

    @Override
    public Void visitReturn(ReturnTree tree, Boolean isAnswer) {
      if (isAnswer && tree.getExpression() != null)
        sayResult(tree.getExpression());
      return super.visitReturn(tree, isAnswer);
    }
  }
}
